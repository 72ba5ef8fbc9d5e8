namespace ExplosiveNim

/-- A position is a row of pile sizes.
An emptied pile stays in place as 0. -/
abbrev Position := List Nat

/-- Multiply every pile by f. -/
def times (f : Nat) (ps : Position) :=
  ps.map (fun pile => f * pile)

/-- Take k stones from one pile. If none are
left there, multiply the other piles by f. -/
inductive Take (f k : Nat) :
    Position → Position → Prop
  | ordinary (left rest right) : rest > 0 →
    Take f k (left ++ [rest + k] ++ right)
      (left ++ [rest] ++ right)
  | explosion (left right) :
    Take f k (left ++ [k] ++ right)
      (times f left ++ [0] ++ times f right)

/-- A move takes one or more stones. The
factor f is 2 in the puzzle, and 1 in Nim. -/
def Move (f : Nat) (ps qs : Position) :=
  ∃ k, k ≥ 1 ∧ Take f k ps qs

mutual

/-- You have a won position if some move
leaves your opponent a lost one. -/
inductive Won (f : Nat) : Position → Prop
  | some_move (ps qs) :
    Move f ps qs → Lost f qs → Won f ps

/-- You have a lost position if every move
leaves a won one, or you have no move. -/
inductive Lost (f : Nat) : Position → Prop
  | every_move (ps) :
    (∀ qs, Move f ps qs → Won f qs) → Lost f ps

end

end ExplosiveNim
