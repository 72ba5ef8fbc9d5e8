import ExplosiveNim.Counting

/-! The move as a program, and the proof that the program follows the rules. -/

namespace ExplosiveNim

variable {f k : Nat} {ps qs : Position}

/-- Take k stones from pile i, counted from 0.
An illegal move gives no position. -/
def play (f : Nat) (ps : Position)
    (i k : Nat) : Option Position :=
  match ps[i]? with
  | none => none
  | some pile =>
    if k = 0 ∨ k > pile then none
    else if k < pile then ps.set i (pile - k)
    else times f (ps.set i 0)

/-- The program makes every move that the rules
allow, and no other. -/
theorem play_agrees :
    (∃ i, play f ps i k = some qs) ↔
      k ≥ 1 ∧ Take f k ps qs := by
  constructor
  · rintro ⟨i, played⟩
    by_cases inRow : i < ps.length
    case neg => simp [play, inRow] at played
    obtain ⟨left, a, right, rfl, rfl⟩ : ∃ left a right, ps = left ++ a :: right ∧ i = left.length :=
      ⟨ps.take i, ps[i], ps.drop (i + 1), by simp, by simp; omega⟩
    simp [play] at played
    obtain ⟨⟨hk, hka⟩, played⟩ := played
    refine ⟨by omega, ?_⟩
    split at played <;> cases played
    · simpa [Nat.sub_add_cancel hka] using
        Take.ordinary (f := f) (k := k) left (a - k) right (by omega)
    · obtain rfl : k = a := by omega
      simpa using Take.explosion left right
  · rintro ⟨hk, ⟨left, rest, right, hrest⟩ | ⟨left, right⟩⟩
    · exact ⟨left.length, by simp [play, hrest]; omega⟩
    · exact ⟨left.length, by simp [play]; omega⟩

/-- A list of all the positions one move away. -/
def moves (f : Nat) (ps : Position) :=
  (List.range ps.length).flatMap fun i =>
    (List.range (ps[i]?.getD 0 + 1)).filterMap
      (play f ps i)

theorem mem_moves : qs ∈ moves f ps ↔ Move f ps qs := by
  simp only [moves, Move, ← play_agrees, List.mem_flatMap, List.mem_filterMap, List.mem_range]
  constructor
  · rintro ⟨i, _, k, _, played⟩
    exact ⟨k, i, played⟩
  · rintro ⟨k, i, played⟩
    refine ⟨i, ?_, k, ?_, played⟩ <;> grind [play]

/-- So Lean can settle by calculation whether a given step is a move. -/
instance : Decidable (Move f ps qs) := decidable_of_iff _ mem_moves

end ExplosiveNim
