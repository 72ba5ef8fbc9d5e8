import ExplosiveNim.Counting

/-! Why 2? No smaller base gives a measure. Lean's core library has no real numbers, so the base
is a fraction here. -/

namespace ExplosiveNim

/-- The score b^p·n, for a fraction b. -/
def score (b : Rat) (ps : Position) : Rat :=
  b ^ piles ps * stones ps

/-- For every fraction b between 0 and 2, some
move fails to lower the score b^p·n. -/
theorem no_smaller_base (b : Rat)
    (positive : 0 < b) (small : b < 2) :
    ∃ ps qs, Move 2 ps qs ∧
      score b qs ≥ score b ps := by
  -- For large N, the fraction 2N/(N+1) is as close to 2 as we like.
  obtain ⟨N, hN, close⟩ : ∃ N : Nat, 0 < N ∧ b * (N + 1) ≤ 2 * N := by
    let N := (b / (2 - b)).ceil.toNat + 1
    have large : b / (2 - b) ≤ N :=
      Rat.le_trans Rat.le_ceil (Rat.intCast_le_intCast (b := N) |>.2 (by omega))
    have := Rat.mul_le_mul_of_nonneg_right large (c := 2 - b) (by grind)
    rw [Rat.div_mul_cancel (by grind)] at this
    exact ⟨N, by omega, by grind⟩
  -- Take two piles, of 1 and N stones, and remove the lone stone.
  refine ⟨[1, N], [0, 2 * N], Move.explosion (left := []) (by decide), ?_⟩
  -- The score goes from b²(N+1) to b·2N.
  have := Rat.mul_le_mul_of_nonneg_left close (Rat.le_of_lt positive)
  simp [score, hN]
  grind

end ExplosiveNim
