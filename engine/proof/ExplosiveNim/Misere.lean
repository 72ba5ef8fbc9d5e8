import ExplosiveNim.Answer

/-! If the last stone loses. -/

namespace ExplosiveNim

mutual

/-- In misère play you win if your opponent took
the last stone, or some move leaves them a lost
position. -/
inductive MisereWon : Position → Prop
  | no_stones (ps) :
    stones ps = 0 → MisereWon ps
  | some_move (ps qs) : Move 2 ps qs →
    MisereLost qs → MisereWon ps

/-- In misère play you lose if a stone is left,
and every move leaves a won position. -/
inductive MisereLost : Position → Prop
  | every_move (ps) : stones ps > 0 →
    (∀ qs, Move 2 ps qs → MisereWon qs) →
    MisereLost ps

end

variable {ps qs : Position}

theorem misereWon_iff : MisereWon ps ↔ stones ps = 0 ∨ ∃ qs, Move 2 ps qs ∧ MisereLost qs := by
  constructor
  · rintro (⟨_, over⟩ | ⟨_, qs, move, lost⟩)
    · exact .inl over
    · exact .inr ⟨qs, move, lost⟩
  · rintro (over | ⟨qs, move, lost⟩)
    · exact .no_stones _ over
    · exact .some_move _ qs move lost

theorem misereLost_iff : MisereLost ps ↔ stones ps > 0 ∧ ∀ qs, Move 2 ps qs → MisereWon qs :=
  ⟨fun ⟨_, left, all⟩ => ⟨left, all⟩, fun ⟨left, all⟩ => ⟨_, left, all⟩⟩

/-- In misère play too, a position is lost just
when it is not won. -/
theorem misere_lost_iff_not_won :
    MisereLost ps ↔ ¬ MisereWon ps := by
  induction ps using bottom_up (f := 2) (by decide) with
  | step ps ih =>
    rw [misereLost_iff, misereWon_iff]
    grind

/-- A lone stone is about to be taken. -/
theorem lone_stone (h : stones ps = 1) : Won 2 ps ∧ MisereLost ps := by
  have last qs (move : Move 2 ps qs) : stones qs = 0 := by
    induction move using Move.kinds <;> simp at h ⊢ <;> omega
  obtain ⟨qs, move⟩ := exists_move (f := 2) (ps := ps) (by omega)
  exact ⟨.some_move _ qs move (empty_table_is_lost (last qs move)),
    .every_move _ (by omega) fun qs move => .no_stones _ (last qs move)⟩

/-- One pile of two or more stones is won under both rules: take it all, or take all but one. -/
theorem lone_pile (hp : piles ps ≤ 1) (hn : stones ps ≥ 2) : Won 2 ps ∧ MisereWon ps := by
  obtain ⟨left, a, right, ha, rfl⟩ := exists_pile (ps := ps) (by omega)
  simp [ha] at hp hn
  have hl : stones left = 0 := piles_eq_zero.1 (by omega)
  have hr : stones right = 0 := piles_eq_zero.1 (by omega)
  exact ⟨.some_move _ _ (.explosion ha) (empty_table_is_lost (by simp [hl, hr])),
    .some_move _ _ (.ordinary (b := 1) (by decide) (by omega)) (lone_stone (by simp [hl, hr])).2⟩

/-- From two or more piles, an ordinary move leaves two piles or more, and an explosion leaves a
pile that has just doubled. -/
theorem Move.leaves_two (move : Move 2 ps qs) (hp : piles ps ≥ 2) : stones qs ≥ 2 := by
  induction move using Move.kinds with
  | ordinary left a b right hb hab =>
    have := piles_le_stones (left ++ right)
    simp [Nat.lt_trans hb hab] at hp this ⊢
    omega
  | explosion left a right ha =>
    have := piles_le_stones (left ++ right)
    simp [ha] at hp this ⊢
    omega

theorem misere_same_winner (hn : stones ps ≥ 2) : MisereWon ps ↔ Won 2 ps := by
  induction ps using bottom_up (f := 2) (by decide) with
  | step ps ih =>
    by_cases hp : piles ps ≤ 1
    · simp [lone_pile hp hn]
    · -- Each position one move away has the same label under both rules, and those labels
      -- determine the label of this one.
      have same qs (move : Move 2 ps qs) : MisereLost qs ↔ Lost 2 qs := by
        rw [misere_lost_iff_not_won, lost_iff_not_won (by decide),
          ih qs move (move.leaves_two (by omega))]
      rw [misereWon_iff, won_iff]
      grind

/-- A position with two or more stones has the
same winner under both rules. The winner changes
for a single stone, and for the empty table. -/
theorem misere_play (ps : Position) :
    (stones ps ≥ 2 →
      (MisereWon ps ↔ Won 2 ps) ∧
      (MisereLost ps ↔ Lost 2 ps)) ∧
    (stones ps = 1 →
      Won 2 ps ∧ MisereLost ps) ∧
    (stones ps = 0 →
      Lost 2 ps ∧ MisereWon ps) := by
  refine ⟨fun hn => ⟨misere_same_winner hn, ?_⟩, lone_stone,
    fun over => ⟨empty_table_is_lost over, .no_stones _ over⟩⟩
  rw [misere_lost_iff_not_won, lost_iff_not_won (by decide), misere_same_winner hn]

/-- Beta wins the misère version of the puzzle
too. -/
theorem beta_wins_misere_2015 :
    MisereLost (oneTo 2015) := by
  have many : stones (oneTo 2015) ≥ 2 := by
    rw [oneTo_succ 2014, stones_append, stones_cons]
    omega
  exact ((misere_play _).1 many).2.2 beta_wins_2015

end ExplosiveNim
