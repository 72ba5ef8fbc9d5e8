import ExplosiveNim.Rules

/-! The two counts p and n, and the plain facts about rows and moves that every chapter uses. -/

namespace ExplosiveNim

variable {f a b : Nat} {ps qs left right : Position}

/-- The piles that still hold stones. -/
def nonEmpty (ps : Position) : Position :=
  ps.filter (fun pile => pile > 0)

/-- p, the number of non-empty piles. -/
def piles (ps : Position) : Nat :=
  (nonEmpty ps).length

/-- n, the number of stones. -/
def stones (ps : Position) : Nat :=
  ps.sum

/-! ## Rows, pile by pile -/

@[simp] theorem times_nil : times f [] = [] := rfl

@[simp] theorem times_cons : times f (a :: ps) = f * a :: times f ps := rfl

@[simp] theorem times_append : times f (ps ++ qs) = times f ps ++ times f qs := List.map_append

@[simp] theorem times_one : times 1 ps = ps := by simp [times]

@[simp] theorem nonEmpty_nil : nonEmpty [] = [] := rfl

@[simp] theorem nonEmpty_zero : nonEmpty (0 :: ps) = nonEmpty ps := rfl

@[simp] theorem nonEmpty_cons (h : 0 < a) : nonEmpty (a :: ps) = a :: nonEmpty ps := by
  simp [nonEmpty, h]

@[simp] theorem nonEmpty_append : nonEmpty (ps ++ qs) = nonEmpty ps ++ nonEmpty qs :=
  List.filter_append ..

theorem mem_nonEmpty : a ∈ nonEmpty ps ↔ a ∈ ps ∧ 0 < a := by simp [nonEmpty]

theorem nonEmpty_times (hf : f ≥ 1) : nonEmpty (times f ps) = times f (nonEmpty ps) := by
  induction ps with
  | nil => rfl
  | cons a ps ih =>
    rcases Nat.eq_zero_or_pos a with rfl | ha
    · simpa using ih
    · simp [ha, Nat.mul_pos hf ha, ih]

@[simp] theorem piles_nil : piles [] = 0 := rfl

@[simp] theorem piles_zero : piles (0 :: ps) = piles ps := rfl

@[simp] theorem piles_cons (h : 0 < a) : piles (a :: ps) = piles ps + 1 := by simp [piles, h]

@[simp] theorem piles_append : piles (ps ++ qs) = piles ps + piles qs := by simp [piles]

theorem piles_times (hf : f ≥ 1) : piles (times f ps) = piles ps := by
  rw [piles, nonEmpty_times hf, times, List.length_map, piles]

@[simp] theorem stones_nil : stones [] = 0 := rfl

@[simp] theorem stones_cons : stones (a :: ps) = a + stones ps := rfl

@[simp] theorem stones_append : stones (ps ++ qs) = stones ps + stones qs := by simp [stones]

@[simp] theorem stones_times : stones (times f ps) = f * stones ps := by
  induction ps <;> simp [*, Nat.mul_add]

theorem piles_le_stones (ps : Position) : piles ps ≤ stones ps := by
  induction ps with
  | nil => simp
  | cons a ps ih => cases a <;> simp <;> omega

theorem piles_eq_zero : piles ps = 0 ↔ stones ps = 0 := by
  induction ps with
  | nil => simp
  | cons a ps ih => cases a <;> simp [ih]

/-- A position with a stone in it has a non-empty pile. -/
theorem exists_pile (h : stones ps ≠ 0) : ∃ left a right, 0 < a ∧ ps = left ++ a :: right := by
  obtain ⟨a, mem⟩ := List.exists_mem_of_length_pos (Nat.pos_of_ne_zero (mt piles_eq_zero.1 h))
  obtain ⟨left, right, split⟩ := List.append_of_mem (mem_nonEmpty.1 mem).1
  exact ⟨left, a, right, (mem_nonEmpty.1 mem).2, split⟩

/-! ## The two kinds of move, by the sizes before and after -/

theorem Move.ordinary (hb : 0 < b) (hab : b < a) :
    Move f (left ++ a :: right) (left ++ b :: right) := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt hab)
  exact ⟨k, by omega, by simpa using Take.ordinary left b right hb⟩

theorem Move.explosion (ha : 0 < a) :
    Move f (left ++ a :: right) (times f (left ++ 0 :: right)) :=
  ⟨a, ha, by simpa using Take.explosion left right⟩

/-- Every move is of one of the two kinds. -/
theorem Move.kinds {motive : ∀ ps qs, Move f ps qs → Prop}
    (ordinary : ∀ left a b right (hb : 0 < b) (hab : b < a),
      motive (left ++ a :: right) (left ++ b :: right) (.ordinary hb hab))
    (explosion : ∀ left a right (ha : 0 < a),
      motive (left ++ a :: right) (times f (left ++ 0 :: right)) (.explosion ha))
    {ps qs : Position} (move : Move f ps qs) : motive ps qs move := by
  obtain ⟨k, hk, ⟨left, b, right, hb⟩ | ⟨left, right⟩⟩ := move
  · simpa using ordinary left (b + k) b right hb (by omega)
  · simpa using explosion left k right hk

theorem Move.stones_pos (move : Move f ps qs) : 0 < stones ps := by
  induction move using Move.kinds <;> simp <;> omega

theorem Move.piles_le (hf : f ≥ 1) (move : Move f ps qs) : piles qs ≤ piles ps := by
  induction move using Move.kinds with
  | ordinary left a b right hb hab => simp [hb, Nat.lt_trans hb hab]
  | explosion left a right ha => simp [ha, piles_times hf]

/-! ## Won and lost, one move at a time -/

theorem won_iff : Won f ps ↔ ∃ qs, Move f ps qs ∧ Lost f qs :=
  ⟨fun ⟨_, qs, move, lost⟩ => ⟨qs, move, lost⟩, fun ⟨qs, move, lost⟩ => ⟨_, qs, move, lost⟩⟩

theorem lost_iff : Lost f ps ↔ ∀ qs, Move f ps qs → Won f qs :=
  ⟨fun ⟨_, all⟩ => all, fun all => ⟨_, all⟩⟩

/-- The empty table is lost: your opponent has
just taken the last stone. -/
theorem empty_table_is_lost
    (h : stones ps = 0) : Lost f ps :=
  lost_iff.2 fun _ move => absurd move.stones_pos (by omega)

end ExplosiveNim
