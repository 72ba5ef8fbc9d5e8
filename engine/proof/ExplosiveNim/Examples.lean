import ExplosiveNim.Executable

/-! Examples straight from the rules, to show that the definitions are not empty. -/

namespace ExplosiveNim

/-- The puzzle's example: take one stone from
the second pile, twice. -/
theorem example_moves :
    Move 2 [1, 2, 3] [1, 1, 3] ∧
    Move 2 [1, 1, 3] [2, 0, 6] :=
  ⟨⟨1, by decide, .ordinary [1] 1 [3] (by decide)⟩, ⟨1, by decide, .explosion [1] [3]⟩⟩

/-- You may not pass, take from two piles, skip
an explosion, or set one off too soon. -/
theorem example_non_moves :
    ¬ Move 2 [1, 2, 3] [1, 2, 3] ∧
    ¬ Move 2 [1, 2, 3] [1, 1, 2] ∧
    ¬ Move 2 [1, 1, 3] [1, 0, 3] ∧
    ¬ Move 2 [1, 2, 3] [2, 1, 6] := by
  decide

/-- The piles 1, 1 are lost: either move leaves
a lone pile, and the opponent takes it. -/
theorem example_lost : Lost 2 [1, 1] := by
  refine lost_iff.2 fun qs move => won_iff.2 ⟨[0, 0], ?_, empty_table_is_lost rfl⟩
  have reply : ∀ qs ∈ moves 2 [1, 1], Move 2 qs [0, 0] := by decide
  exact reply qs (mem_moves.2 move)

/-- The piles 1, 2 are won: leave 1, 1. -/
theorem example_won : Won 2 [1, 2] :=
  won_iff.2 ⟨[1, 1], by decide, example_lost⟩

end ExplosiveNim
