import ExplosiveNim.Counting

/-! Must the game end? The measure M falls on every move, so it must. -/

namespace ExplosiveNim

variable {f k n : Nat} {ps qs : Position}

/-- The measure M: each stone weighs f^p. -/
def measure (f : Nat) (ps : Position) : Nat :=
  f ^ piles ps * stones ps

/-- `Play f ps n qs` says that n moves in a row
can lead from ps to qs. -/
inductive Play (f : Nat) :
    Position → Nat → Position → Prop
  | stop (ps : Position) : Play f ps 0 ps
  | move {ps qs rs : Position} {n : Nat} :
    Move f ps qs → Play f qs n rs →
    Play f ps (n + 1) rs

/-- Explosion or not, taking k stones lowers M
by exactly f^p·k. -/
theorem measure_falls (hf : f ≥ 1) (hk : k ≥ 1)
    (take : Take f k ps qs) :
    measure f ps =
      measure f qs + f ^ piles ps * k := by
  cases take with
  | ordinary left rest right hrest =>
    -- The pile is not emptied. There are still p piles, and now n - k stones.
    simp [measure, hrest, Nat.add_pos_left hrest k]
    grind
  | explosion left right =>
    -- The pile is emptied. There are now p - 1 piles, and their n - k stones are multiplied by f.
    simp [measure, piles_times hf, piles_cons hk]
    grind

/-- Both p and k are at least 1, so M falls by at least f. -/
theorem Move.measure_le (hf : f ≥ 1) (move : Move f ps qs) : measure f qs + f ≤ measure f ps := by
  have hp : piles ps ≠ 0 := mt piles_eq_zero.1 (Nat.ne_of_gt move.stones_pos)
  obtain ⟨k, hk, take⟩ := move
  have := measure_falls hf hk take
  have : f ≤ f ^ piles ps := Nat.le_self_pow hp f
  have : f ^ piles ps ≤ f ^ piles ps * k := Nat.le_mul_of_pos_right _ hk
  omega

theorem Move.measure_lt (hf : f ≥ 1) (move : Move f ps qs) : measure f qs < measure f ps := by
  have := move.measure_le hf
  omega

/-- M is never negative, so it can fall at most M/f times. -/
theorem Play.length_le (hf : f ≥ 1) (game : Play f ps n qs) : n ≤ measure f ps / f := by
  rw [Nat.le_div_iff_mul_le hf]
  induction game with
  | stop => simp
  | move first _ ih =>
    have := first.measure_le hf
    rw [Nat.add_mul]
    omega

/-- While a stone is left there is a move, for its pile can be emptied. -/
theorem exists_move (h : stones ps > 0) : ∃ qs, Move f ps qs := by
  obtain ⟨left, a, right, ha, rfl⟩ := exists_pile (Nat.ne_of_gt h)
  exact ⟨_, .explosion ha⟩

/-- With any factor f, every move lowers M, no
game has more than M/f moves, and there is a
move just when a stone is left. -/
theorem every_game_ends_for_any_factor
    (hf : f ≥ 1) (ps : Position) :
    (∀ qs, Move f ps qs →
      measure f qs < measure f ps) ∧
    (∀ n qs, Play f ps n qs →
      n ≤ measure f ps / f) ∧
    ((∃ qs, Move f ps qs) ↔ stones ps > 0) :=
  ⟨fun _ move => move.measure_lt hf, fun _ _ game => game.length_le hf,
    fun ⟨_, move⟩ => move.stones_pos, exists_move⟩

/-- Every move lowers M, no game has more than
M/2 moves, and there is a move just when a
stone is left. -/
theorem every_game_ends (ps : Position) :
    (∀ qs, Move 2 ps qs →
      measure 2 qs < measure 2 ps) ∧
    (∀ n qs, Play 2 ps n qs →
      n ≤ measure 2 ps / 2) ∧
    ((∃ qs, Move 2 ps qs) ↔ stones ps > 0) :=
  every_game_ends_for_any_factor (by decide) ps

/-- To prove something of every position, we may assume it of those one move away. -/
theorem bottom_up (hf : f ≥ 1) {motive : Position → Prop}
    (step : ∀ ps, (∀ qs, Move f ps qs → motive qs) → motive ps) (ps : Position) : motive ps :=
  step ps fun qs _move => bottom_up hf step qs
termination_by measure f ps
decreasing_by exact _move.measure_lt hf

/-- No sequence of moves goes on for ever. -/
theorem no_endless_game (hf : f ≥ 1) :
    ¬ ∃ game : Nat → Position,
      ∀ t, Move f (game t) (game (t + 1)) := by
  rintro ⟨game, legal⟩
  have never (ps : Position) : ∀ t, game t ≠ ps := by
    induction ps using bottom_up hf with
    | step ps ih => exact fun t here => ih _ (here ▸ legal t) (t + 1) rfl
  exact never _ 0 rfl

theorem lost_iff_not_won (hf : f ≥ 1) : Lost f ps ↔ ¬ Won f ps := by
  induction ps using bottom_up hf with
  | step ps ih =>
    rw [lost_iff, won_iff]
    grind

theorem won_iff_not_lost (hf : f ≥ 1) : Won f ps ↔ ¬ Lost f ps := by
  simp [lost_iff_not_won hf]

/-- Every position is won or lost, and none is
both. -/
theorem won_or_lost (hf : f ≥ 1)
    (ps : Position) :
    (Won f ps ∨ Lost f ps) ∧
    ¬ (Won f ps ∧ Lost f ps) := by
  simp [lost_iff_not_won hf, Classical.em]

end ExplosiveNim
