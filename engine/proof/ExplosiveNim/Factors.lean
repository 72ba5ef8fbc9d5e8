import ExplosiveNim.NimSum

/-! What if piles tripled? Three things survive a change of factor. -/

namespace ExplosiveNim

variable {f a b : Nat} {ps left right : Position}

/-- If the factor is a power of two, the nim-sum
decides as before. -/
theorem power_of_two_factor (e : Nat) :
    (Lost (2 ^ e) ps ↔ nimSum ps = 0) ∧
    (Won (2 ^ e) ps ↔ nimSum ps ≠ 0) := by
  refine decides_of_keepsBalance (Nat.two_pow_pos e) (fun qs _ => ?_) (Nat.le_refl _)
  -- An explosion just slides the columns by e places.
  simp [nimSum_slides, Nat.mul_eq_zero]

/-! ## Equal pairs -/

/-- The non-empty piles come in equal pairs:
each size occurs an even number of times. -/
def InPairs (ps : Position) :=
  ∀ size > 0, ps.count size % 2 = 0

/-- Pairs grow together. -/
theorem InPairs.times (hf : f ≥ 1) (pairs : InPairs ps) : InPairs (times f ps) := by
  intro size positive
  by_cases mem : size ∈ ExplosiveNim.times f ps
  · obtain ⟨a, _, rfl⟩ := List.mem_map.1 mem
    have same : (ExplosiveNim.times f ps).count (f * a) = ps.count a := by
      simp only [ExplosiveNim.times, List.count_eq_countP, List.countP_map]
      exact List.countP_congr fun b _ => by simp [Nat.mul_right_inj (Nat.ne_of_gt hf)]
    exact same ▸ pairs a (Nat.pos_of_mul_pos_left positive)
  · rw [List.count_eq_zero_of_not_mem mem]

/-- When one pile of a pair shrinks, its twin is still there, and shrinking it restores the pairs. -/
theorem InPairs.copy (pairs : InPairs (left ++ a :: right)) (hab : b < a) :
    ∃ left' right', left ++ b :: right = left' ++ a :: right' ∧ InPairs (left' ++ b :: right') := by
  have twin : a ∈ left ++ b :: right := List.count_pos_iff.1 (by
    have := pairs a (by omega)
    simp only [List.count_append, List.count_cons_self, List.count_cons_of_ne (Nat.ne_of_lt hab)]
      at this ⊢
    omega)
  obtain ⟨left', right', split⟩ := List.append_of_mem twin
  refine ⟨left', right', split, fun size positive => ?_⟩
  have before := pairs size positive
  have between := congrArg (List.count size) split
  simp only [List.count_append, List.count_cons] at before between ⊢
  omega

/-- Piles in equal pairs are lost for every
factor. -/
theorem equal_pairs_are_lost (hf : f ≥ 1)
    (pairs : InPairs ps) : Lost f ps := by
  induction bound : measure f ps using Nat.strongRecOn generalizing ps with
  | ind _ ih =>
    refine lost_iff.2 fun qs move => ?_
    -- Your opponent copies each move on the twin pile.
    obtain ⟨rs, reply, again⟩ : ∃ rs, Move f qs rs ∧ InPairs rs := by
      clear bound
      induction move using Move.kinds with
      | ordinary left a b right hb hab =>
        obtain ⟨left', right', split, again⟩ := pairs.copy hab
        exact ⟨_, split ▸ .ordinary hb hab, again⟩
      | explosion left a right ha =>
        -- If you empty a pile, its twin is emptied next, and the other pairs grow together.
        obtain ⟨left', right', split, again⟩ := pairs.copy ha
        refine ⟨_, ?_, (again.times hf).times hf⟩
        rw [split]
        simpa using Move.explosion (left := times f left') (right := times f right')
          (Nat.mul_pos hf ha)
    have smaller := Nat.lt_trans (reply.measure_lt hf) (move.measure_lt hf)
    exact won_iff.2 ⟨rs, reply, ih _ (bound ▸ smaller) again rfl⟩

/-- The pairs may lie in any order, with empty
piles among them. -/
theorem example_pairs :
    Lost 3 [2, 5, 0, 2, 5] :=
  equal_pairs_are_lost (by decide) fun size _ => by grind

/-! ## At most three piles -/

theorem nimSum_nonEmpty (ps : Position) : nimSum (nonEmpty ps) = nimSum ps := by
  induction ps with
  | nil => rfl
  | cons a ps ih => cases a <;> simp [nimSum, ih]

/-- With at most three non-empty piles, the
nim-sum decides for every factor. -/
theorem three_piles (hf : f ≥ 1)
    (few : piles ps ≤ 3) :
    (Lost f ps ↔ nimSum ps = 0) ∧
    (Won f ps ↔ nimSum ps ≠ 0) := by
  refine decides_of_keepsBalance hf (fun qs fewer => ?_) few
  -- An explosion leaves at most two piles. Two piles are balanced just when they are equal, and
  -- multiplying both by f cannot change whether they are.
  rw [← nimSum_nonEmpty qs, ← nimSum_nonEmpty (times f qs), nonEmpty_times hf]
  have hf : f ≠ 0 := by omega
  rw [piles] at fewer
  match nonEmpty qs, fewer with
  | [], _ => rfl
  | [a], _ => simp [nimSum, Nat.mul_eq_zero, hf]
  | [a, b], _ => simp [nimSum, xor_eq_zero, Nat.mul_right_inj hf]

end ExplosiveNim
