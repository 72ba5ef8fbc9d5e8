import ExplosiveNim.NimSum

/-! The answer: cut the row into blocks of four. -/

namespace ExplosiveNim

/-- The piles 1, 2, …, N. -/
def oneTo (N : Nat) : Position :=
  List.range' 1 N

theorem oneTo_succ (N : Nat) : oneTo (N + 1) = oneTo N ++ [N + 1] := by
  simp [oneTo, List.range'_concat, Nat.add_comm]

/-- Two piles of one block agree in all but their last two digits. -/
theorem xor_in_block (j r s : Nat) (hr : r < 4) (hs : s < 4) :
    (4 * j + r) ^^^ (4 * j + s) = r ^^^ s := by
  have front := Nat.xor_div_two_pow (a := 4 * j + r) (b := 4 * j + s) (n := 2)
  have back := Nat.xor_mod_two_pow (a := 4 * j + r) (b := 4 * j + s) (n := 2)
  rw [show (4 * j + r) / 2 ^ 2 = j by omega, show (4 * j + s) / 2 ^ 2 = j by omega,
    Nat.xor_self] at front
  rw [show (4 * j + r) % 2 ^ 2 = r by omega, show (4 * j + s) % 2 ^ 2 = s by omega] at back
  omega

/-- The piles 4j, 4j+1, 4j+2 and 4j+3 have
nim-sum 0. -/
theorem every_block_is_balanced (j : Nat) :
    nimSum [4*j, 4*j+1, 4*j+2, 4*j+3] = 0 := by
  have first : 4 * j ^^^ (4 * j + 1) = 1 := xor_in_block j 0 1 (by decide) (by decide)
  have second : (4 * j + 2) ^^^ (4 * j + 3) = 1 := xor_in_block j 2 3 (by decide) (by decide)
  simp only [nimSum, Nat.xor_zero]
  rw [second, ← Nat.xor_assoc, first, Nat.xor_self]

/-- Whole blocks pair off by themselves, so only the piles left over count. -/
theorem nimSum_whole_blocks (j : Nat) : nimSum (oneTo (4 * j)) = 4 * j := by
  induction j with
  | zero => rfl
  | succ j ih =>
    have block := every_block_is_balanced j
    simp only [nimSum, Nat.xor_zero, ← Nat.xor_assoc] at block
    simp only [Nat.mul_succ, oneTo_succ, nimSum_append, nimSum, ih, Nat.xor_zero]
    rw [block, Nat.zero_xor]

/-- The nim-sum of 1, 2, …, N is N, 1, N + 1 or
0, by the remainder of N on division by 4. -/
theorem nim_sum_one_to_n (N : Nat) :
    nimSum (oneTo N) =
      if N % 4 = 0 then N
      else if N % 4 = 1 then 1
      else if N % 4 = 2 then N + 1
      else 0 := by
  have add (n : Nat) : nimSum (oneTo (n + 1)) = nimSum (oneTo n) ^^^ (n + 1) := by
    simp [oneTo_succ, nimSum_append, nimSum]
  obtain ⟨j, left⟩ : ∃ j, N = 4 * j ∨ N = 4 * j + 1 ∨ N = 4 * j + 2 ∨ N = 4 * j + 3 :=
    ⟨N / 4, by omega⟩
  have one := nimSum_whole_blocks j
  have two : nimSum (oneTo (4 * j + 1)) = 1 := by
    rw [add, one]
    exact xor_in_block j 0 1 (by decide) (by decide)
  have four : nimSum (oneTo (4 * j + 3)) = 0 := by
    rw [add, add, two, Nat.xor_assoc, xor_in_block j 2 3 (by decide) (by decide)]
    rfl
  -- If three piles are left over, a pile of N + 1 would complete their block.
  have three : nimSum (oneTo (4 * j + 2)) = 4 * j + 3 := xor_eq_zero.1 (add _ ▸ four)
  rcases left with rfl | rfl | rfl | rfl <;> simp [one, two, three, four]

/-- Beta wins on 1, 2, …, N just when N + 1 is
a multiple of 4. (Alpha moves first.) -/
theorem beta_wins_iff (N : Nat) (hN : N ≥ 1) :
    Lost 2 (oneTo N) ↔ 4 ∣ N + 1 := by
  rw [(nim_sum_decides (.inl rfl)).1, nim_sum_one_to_n]
  grind

/-- Beta wins the puzzle: the piles 1, 2, …,
2015 are lost for Alpha, who moves first. -/
theorem beta_wins_2015 : Lost 2 (oneTo 2015) :=
  (beta_wins_iff 2015 (by decide)).2 (by decide)

end ExplosiveNim
