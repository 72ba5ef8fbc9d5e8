import ExplosiveNim.Answer

/-! How long can it last? The proof works for every factor, and is then stated for doubling. -/

namespace ExplosiveNim

open List

variable {f a b n : Nat} {ps qs left right order sorted : Position}

/-- The sum a₁ + f·a₂ + f²·a₃ + ⋯ of a list
a₁, a₂, a₃, … -/
def weightedSum (f : Nat) : List Nat → Nat
  | [] => 0
  | a :: rest => a + f * weightedSum f rest

/-- Some complete game from ps has n moves, and
no game has more. -/
def LongestGame (f : Nat) (ps : Position)
    (n : Nat) :=
  (∃ qs, Play f ps n qs ∧ stones qs = 0) ∧
  (∀ m qs, Play f ps m qs → m ≤ n)

theorem weightedSum_times : weightedSum f (times f ps) = f * weightedSum f ps := by
  induction ps <;> simp [weightedSum, Nat.mul_add, *]

theorem weightedSum_append :
    weightedSum f (ps ++ qs) = weightedSum f ps + f ^ ps.length * weightedSum f qs := by
  induction ps with
  | nil => simp [weightedSum]
  | cons a ps ih => simp [weightedSum, ih, Nat.mul_add, Nat.pow_succ', Nat.mul_assoc, Nat.add_assoc]

theorem nonEmpty_middle (ha : 0 < a) :
    nonEmpty (left ++ a :: right) ~ a :: nonEmpty (left ++ right) := by
  simp [ha]

theorem nonEmpty_explosion (hf : f ≥ 1) :
    nonEmpty (times f (left ++ 0 :: right)) = times f (nonEmpty (left ++ right)) := by
  simp [nonEmpty_times hf]

/-! ## No game is longer -/

/-- A game's length is at most the sum of the starting sizes times 1, f, f², …, in the order in
which the piles go. -/
theorem Play.le_some_order (hf : f ≥ 1) (game : Play f ps n qs) :
    ∃ order, order ~ nonEmpty ps ∧ n ≤ weightedSum f order := by
  induction game with
  | stop ps => exact ⟨_, .refl _, Nat.zero_le _⟩
  | move first later ih =>
    clear later
    obtain ⟨order, perm, bound⟩ := ih
    induction first using Move.kinds with
    | ordinary left a b right hb hab =>
      -- A move in a pile lowers that pile's term by at least 1.
      have perm := perm.trans (nonEmpty_middle hb)
      obtain ⟨before, after, rfl⟩ := append_of_mem (perm.mem_iff.2 mem_cons_self)
      have others := (perm_middle.symm.trans perm).cons_inv
      refine ⟨before ++ a :: after,
        perm_middle.trans ((others.cons a).trans (nonEmpty_middle (by omega)).symm), ?_⟩
      have := Nat.mul_lt_mul_of_pos_left hab (Nat.pow_pos (n := before.length) hf)
      simp only [weightedSum_append, weightedSum, Nat.mul_add] at bound ⊢
      omega
    | explosion left a right ha =>
      -- The emptied pile goes first. The others grow by f and move up one place, so their terms
      -- are unchanged.
      rw [nonEmpty_explosion hf] at perm
      have others : order.map (· / f) ~ nonEmpty (left ++ right) := by
        simpa [times, Function.comp_def, Nat.mul_div_cancel_left _ hf] using perm.map (· / f)
      have grown : times f (order.map (· / f)) = order := by
        rw [times, map_map]
        refine (map_congr_left fun c mem => ?_).trans (map_id _)
        obtain ⟨c, _, rfl⟩ := mem_map.1 (perm.mem_iff.1 mem)
        simp [Nat.mul_div_cancel_left _ hf]
      refine ⟨a :: order.map (· / f), (others.cons a).trans (nonEmpty_middle ha).symm, ?_⟩
      rw [weightedSum, ← weightedSum_times, grown]
      omega

/-- Swapping a pile forward past larger ones does not lower the sum. -/
theorem weightedSum_swap (hf : f ≥ 1) (least : ∀ b ∈ left, a ≤ b) :
    weightedSum f (left ++ a :: right) ≤ weightedSum f (a :: (left ++ right)) := by
  induction left with
  | nil => exact Nat.le_refl _
  | cons b left ih =>
    have rest := Nat.mul_le_mul_left f (ih fun c mem => least c (mem_cons_of_mem _ mem))
    obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (least b mem_cons_self)
    have := Nat.le_mul_of_pos_left d hf
    simp only [cons_append, weightedSum, Nat.mul_add] at rest ⊢
    omega

/-- So the sum is largest with the piles in ascending order. -/
theorem weightedSum_le_sorted (hf : f ≥ 1) (perm : order ~ sorted)
    (ascending : sorted.Pairwise (· ≤ ·)) : weightedSum f order ≤ weightedSum f sorted := by
  induction ascending generalizing order with
  | nil => simp [perm.eq_nil]
  | @cons a sorted least _ ih =>
    obtain ⟨left, right, rfl⟩ := append_of_mem (perm.mem_iff.2 mem_cons_self)
    have others := (perm_middle.symm.trans perm).cons_inv
    exact Nat.le_trans
      (weightedSum_swap hf fun b mem => least b (others.mem_iff.1 (mem_append_left _ mem)))
      (Nat.add_le_add_left (Nat.mul_le_mul_left f (ih others)) a)

/-! ## Some game is that long -/

/-- A pile of a stones can be made to last a moves. -/
theorem Play.one_by_one (ha : 0 < a) (later : Play f (times f (left ++ 0 :: right)) n qs) :
    Play f (left ++ a :: right) (n + a) qs := by
  induction ha with
  | refl => exact .move (.explosion (by decide)) later
  | step ha ih => exact .move (.ordinary ha (Nat.lt_succ_self _)) ih

/-- Empty the piles in a given order, one stone at a time. -/
theorem exists_game (hf : f ≥ 1) (perm : order ~ nonEmpty ps) :
    ∃ qs, Play f ps (weightedSum f order) qs ∧ stones qs = 0 := by
  induction count : order.length generalizing order ps with
  | zero =>
    obtain rfl := eq_nil_of_length_eq_zero count
    exact ⟨ps, .stop ps, piles_eq_zero.1 perm.length_eq.symm⟩
  | succ p ih =>
    obtain ⟨a, rest, rfl⟩ := exists_cons_of_length_eq_add_one count
    obtain ⟨mem, ha⟩ := mem_nonEmpty.1 (perm.mem_iff.1 mem_cons_self)
    obtain ⟨left, right, rfl⟩ := append_of_mem mem
    have others : times f rest ~ nonEmpty (times f (left ++ 0 :: right)) := by
      rw [nonEmpty_explosion hf]
      exact (perm.trans (nonEmpty_middle ha)).cons_inv.map _
    obtain ⟨qs, later, over⟩ := ih others (by simpa [times] using count)
    rw [weightedSum, Nat.add_comm, ← weightedSum_times]
    exact ⟨qs, later.one_by_one ha, over⟩

/-! ## The formula -/

/-- With any factor f, the longest game has
a₁ + f·a₂ + f²·a₃ + ⋯ moves. -/
theorem longest_game_for_any_factor (hf : f ≥ 1)
    (same : sorted.Perm (nonEmpty ps))
    (ascending : sorted.Pairwise (· ≤ ·)) :
    LongestGame f ps (weightedSum f sorted) := by
  refine ⟨exists_game hf same, fun m qs game => ?_⟩
  obtain ⟨order, perm, bound⟩ := game.le_some_order hf
  exact Nat.le_trans bound (weightedSum_le_sorted hf (perm.trans same.symm) ascending)

/-- If the non-empty piles are a₁ ≤ a₂ ≤ ⋯, the
longest game has a₁ + 2a₂ + 4a₃ + ⋯ moves. -/
theorem longest_game
    (same : sorted.Perm (nonEmpty ps))
    (ascending : sorted.Pairwise (· ≤ ·)) :
    LongestGame 2 ps (weightedSum 2 sorted) :=
  longest_game_for_any_factor (by decide) same ascending

/-- The longest game on 1, 2, …, N has
(N − 1)·2^N + 1 moves. -/
theorem longest_game_one_to_n (N : Nat)
    (hN : N ≥ 1) :
    LongestGame 2 (oneTo N)
      ((N - 1) * 2 ^ N + 1) := by
  -- The formula is right for N = 1, and one more pile adds (N + 1)·2^N.
  have sum (n : Nat) : weightedSum 2 (oneTo (n + 1)) = n * 2 ^ (n + 1) + 1 := by
    induction n with
    | zero => rfl
    | succ n ih =>
      rw [oneTo_succ, weightedSum_append, ih]
      simp only [oneTo, length_range', weightedSum]
      grind
  have full : nonEmpty (oneTo N) = oneTo N := filter_eq_self.2 (by grind [oneTo])
  obtain ⟨n, rfl⟩ : ∃ n, N = n + 1 := ⟨N - 1, by omega⟩
  rw [Nat.add_sub_cancel, ← sum]
  exact longest_game (.of_eq full.symm) (pairwise_le_range' ..)

end ExplosiveNim
