import ExplosiveNim.Termination

/-! Who wins? Two facts about balance, what an explosion does, and why the nim-sum decides. -/

namespace ExplosiveNim

variable {f a b : Nat} {ps qs left right : Position}

/-- The nim-sum adds the piles in binary without
carries. A position is balanced if it is 0. -/
def nimSum : Position → Nat
  | [] => 0
  | pile :: rest => pile ^^^ nimSum rest

/-- The nim-sum has a 1 in just those columns
where an odd number of piles have a 1. -/
theorem nim_sum_marks_odd_columns (i : Nat) :
    (nimSum ps).testBit i ↔
      ps.countP (·.testBit i) % 2 = 1 := by
  induction ps with
  | nil => simp [nimSum]
  | cons a ps ih => grind [nimSum]

theorem xor_cancel (a b : Nat) : a ^^^ b ^^^ b = a := by simp [Nat.xor_assoc]

theorem xor_eq_zero : a ^^^ b = 0 ↔ a = b :=
  ⟨fun h => by rw [← xor_cancel a b, h, Nat.zero_xor], fun h => by simp [h]⟩

theorem nimSum_append : nimSum (ps ++ qs) = nimSum ps ^^^ nimSum qs := by
  induction ps <;> simp [nimSum, Nat.xor_assoc, *]

theorem nimSum_middle : nimSum (left ++ a :: right) = a ^^^ nimSum (left ++ right) := by
  simp only [nimSum_append, nimSum]
  ac_rfl

/-! ## Two facts about balance

With the factor 1, a move takes stones from one pile and does nothing else. -/

theorem plain_move_iff : Move 1 ps qs ↔
    ∃ left a b right, b < a ∧ ps = left ++ a :: right ∧ qs = left ++ b :: right := by
  constructor
  · intro move
    induction move using Move.kinds with
    | ordinary left a b right _ hab => exact ⟨left, a, b, right, hab, rfl, rfl⟩
    | explosion left a right ha => exact ⟨left, a, 0, right, ha, rfl, times_one⟩
  · rintro ⟨left, a, b, right, hab, rfl, rfl⟩
    rcases Nat.eq_zero_or_pos b with rfl | hb
    · simpa using Move.explosion (f := 1) hab
    · exact .ordinary hb hab

/-- If a position is balanced, taking stones
from one pile always unbalances it. -/
theorem balance_cannot_be_kept
    (balanced : nimSum ps = 0)
    (move : Move 1 ps qs) : nimSum qs ≠ 0 := by
  obtain ⟨left, a, b, right, hab, rfl, rfl⟩ := plain_move_iff.1 move
  -- Only one size of this pile balances the others, and the pile becomes a different number.
  rw [nimSum_middle, xor_eq_zero] at balanced
  rw [nimSum_middle, Ne, xor_eq_zero]
  omega

/-- Flipping digits makes a pile smaller if the leftmost digit flipped is a 1. -/
theorem flip_lt {s : Nat} (hs : s ≠ 0) (one : a.testBit s.log2) : a ^^^ s < a := by
  -- The digits further left do not change, and this one goes from 1 to 0.
  have same : (a ^^^ s) / 2 ^ s.log2 / 2 = a / 2 ^ s.log2 / 2 := by
    simp only [Nat.div_div_eq_div_mul, ← Nat.pow_succ]
    rw [Nat.xor_div_two_pow, Nat.div_eq_of_lt (Nat.lt_log2_self (n := s)), Nat.xor_zero]
  have zero : ¬ (a ^^^ s).testBit s.log2 := by simp [one, Nat.testBit_log2 hs]
  simp only [Nat.testBit_eq_decide_div_mod_eq, decide_eq_true_eq] at one zero
  exact Nat.lt_of_div_lt_div (c := 2 ^ s.log2) (by omega)

/-- If a position is unbalanced, there is a way
to take stones from one pile that balances
it. -/
theorem balance_can_be_restored
    (unbalanced : nimSum ps ≠ 0) :
    ∃ qs, Move 1 ps qs ∧ nimSum qs = 0 := by
  -- Find the leftmost odd column. Some pile has a 1 there, because an odd count is not zero.
  have odd := (nim_sum_marks_odd_columns _).1 (Nat.testBit_log2 unbalanced)
  obtain ⟨a, mem, one⟩ : ∃ a ∈ ps, a.testBit (nimSum ps).log2 := List.countP_pos_iff.1 (by omega)
  obtain ⟨left, right, split⟩ := List.append_of_mem mem
  -- Flip that pile's digit in every odd column. It gets smaller, so the move is legal.
  refine ⟨_, plain_move_iff.2 ⟨left, a, _, right, flip_lt unbalanced one, split, rfl⟩, ?_⟩
  -- Now every column is even.
  simp [split, nimSum_middle, ← Nat.xor_assoc]

/-! ## What an explosion does -/

/-- Multiplying by 2^e slides every column e places left. -/
theorem nimSum_slides (e : Nat) : nimSum (times (2 ^ e) ps) = 2 ^ e * nimSum ps := by
  induction ps with
  | nil => rfl
  | cons a ps ih =>
    rw [times_cons, nimSum, ih, nimSum]
    simp only [Nat.mul_comm (2 ^ e), ← Nat.shiftLeft_eq, Nat.shiftLeft_xor_distrib]

/-- Doubling every pile doubles the nim-sum. So
a position is balanced afterwards just when it
was before. -/
theorem doubling_does_not_affect_balance :
    nimSum (times 2 ps) = 2 * nimSum ps ∧
    (nimSum (times 2 ps) = 0 ↔
      nimSum ps = 0) := by
  have doubles : nimSum (times 2 ps) = 2 * nimSum ps := nimSum_slides 1
  omega

/-! ## The nim-sum decides -/

/-- Explosions do not affect the balance of any
position with fewer than p piles. -/
def KeepsBalance (f p : Nat) :=
  ∀ qs, piles qs < p →
    (nimSum (times f qs) = 0 ↔ nimSum qs = 0)

/-- If neither of two factors affects balance, a move leaves the same balance in both games. -/
theorem Move.same_balance {g p : Nat} (move : Move f ps qs) (hp : piles ps ≤ p)
    (hf : KeepsBalance f p) (hg : KeepsBalance g p) :
    ∃ rs, Move g ps rs ∧ (nimSum rs = 0 ↔ nimSum qs = 0) := by
  induction move using Move.kinds with
  | ordinary left a b right hb hab => exact ⟨_, .ordinary hb hab, .rfl⟩
  | explosion left a right ha =>
    have fewer : piles (left ++ 0 :: right) < p := by simp [ha] at hp ⊢; omega
    exact ⟨_, .explosion ha, (hg _ fewer).trans (hf _ fewer).symm⟩

/-- All that the theorem asks of explosions is that they do not affect balance. -/
theorem decides_of_keepsBalance {p : Nat} (hf : f ≥ 1) (keeps : KeepsBalance f p)
    (hp : piles ps ≤ p) : (Lost f ps ↔ nimSum ps = 0) ∧ (Won f ps ↔ nimSum ps ≠ 0) := by
  have plain : KeepsBalance 1 p := fun _ _ => by simp
  induction ps using bottom_up hf with
  | step ps ih =>
    have next qs (move : Move f ps qs) := ih qs move (Nat.le_trans (move.piles_le hf) hp)
    by_cases balanced : nimSum ps = 0
    · -- From a balanced position you must hand over an unbalanced one.
      have lost : Lost f ps := lost_iff.2 fun qs move => by
        obtain ⟨rs, taking, same⟩ := move.same_balance hp keeps plain
        exact (next qs move).2.2 (mt same.2 (balance_cannot_be_kept balanced taking))
      simp [won_iff_not_lost hf, lost, balanced]
    · -- From an unbalanced position, balance it.
      obtain ⟨rs, taking, restored⟩ := balance_can_be_restored balanced
      obtain ⟨qs, move, same⟩ := taking.same_balance hp plain keeps
      have won : Won f ps := won_iff.2 ⟨qs, move, (next qs move).1.2 (same.2 restored)⟩
      simp [lost_iff_not_won hf, won, balanced]

/-- With explosions or without them, a position
is lost if its nim-sum is 0, and won
otherwise. -/
theorem nim_sum_decides (hf : f = 2 ∨ f = 1) :
    (Lost f ps ↔ nimSum ps = 0) ∧
    (Won f ps ↔ nimSum ps ≠ 0) := by
  refine decides_of_keepsBalance (by omega) (fun qs _ => ?_) (Nat.le_refl _)
  rcases hf with rfl | rfl
  · exact doubling_does_not_affect_balance.2
  · simp

/-- The explosions do not change who wins:
the same positions are won as in ordinary Nim. -/
theorem explosions_change_nothing :
    Won 2 ps ↔ Won 1 ps :=
  (nim_sum_decides (.inl rfl)).2.trans (nim_sum_decides (.inr rfl)).2.symm

end ExplosiveNim
