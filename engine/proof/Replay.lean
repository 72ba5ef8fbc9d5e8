import ExplosiveNim

/-! Plays games by the proved rules, for comparison with the Go engine.

    lake build
    echo '2; 1 2 3; 1 1; 1 1; 1 1' | lake env lean --run Replay.lean

A line of input is a factor, the piles, and any number of moves, with semicolons between them.
A move is a pile, counted from 0, and an amount. For the start and after each move, a line of output
gives the piles, the measure, and `won`, `lost` or `unknown` for the player to move. An illegal move
prints `illegal` and changes nothing. -/

open ExplosiveNim

/-- The search remembers nothing, so it is tried only on small positions. -/
def verdict (f : Nat) (ps : Position) : String :=
  if NimSumDecides f ps ∨ (piles ps = 4 ∧ stones ps ≤ 13) then
    if moverWins f ps then "won" else "lost"
  else "unknown"

def describe (f : Nat) (ps : Position) : String :=
  s!"{",".intercalate (ps.map toString)} {ExplosiveNim.measure f ps} {verdict f ps}"

def numbers (field : String) : Option (List Nat) :=
  ((field.trimAscii.toString.splitOn " ").filter (· ≠ "")).mapM String.toNat?

def replay (line : String) : IO Unit := do
  let some ([f@(_ + 1)] :: start :: turns) := (line.splitOn ";").mapM numbers
    | throw (.userError s!"expected a factor of at least 1, piles and moves: {line}")
  let mut ps := start
  IO.println (describe f ps)
  for turn in turns do
    let [i, k] := turn | throw (.userError s!"expected a pile and an amount: {turn}")
    match play f ps i k with
    | none => IO.println "illegal"
    | some next =>
      ps := next
      IO.println (describe f ps)

def main : IO Unit := do
  for line in ← (← IO.getStdin).lines do
    replay line
