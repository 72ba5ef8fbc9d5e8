import ExplosiveNim.Executable
import ExplosiveNim.Factors

/-! The winner as a program, and the position that shows that doubling is special. -/

namespace ExplosiveNim

variable {f depth : Nat} {ps : Position}

/-- The nim-sum is known to decide: the factor
is a power of two, or there are few piles. -/
abbrev NimSumDecides (f : Nat)
    (ps : Position) :=
  f = 2 ^ f.log2 ∨ piles ps ≤ 3

/-- Whether the mover wins: by the nim-sum where
it decides, and otherwise by trying moves. -/
def search (f : Nat) : Nat → Position → Bool
  | 0, _ => false
  | depth + 1, ps =>
    if NimSumDecides f ps then nimSum ps != 0
    else (moves f ps).any (!search f depth ·)

theorem search_correct (hf : f ≥ 1) (deep : measure f ps < depth) :
    search f depth ps ↔ Won f ps := by
  induction depth generalizing ps with
  | zero => omega
  | succ depth ih =>
    rw [search]
    split
    next decides =>
      rw [bne_iff_ne]
      rcases decides with power | few
      · exact power ▸ (power_of_two_factor f.log2).2.symm
      · exact (three_piles hf few).2.symm
    next =>
      simp only [List.any_eq_true, mem_moves, won_iff (ps := ps), lost_iff_not_won hf]
      refine exists_congr fun qs => and_congr_right fun move => ?_
      have := move.measure_lt hf
      simp [← ih (ps := qs) (by omega)]

/-- Whether the mover wins. No game outlasts M,
so the search need go no deeper. -/
def moverWins (f : Nat) (ps : Position) :=
  search f (measure f ps + 1) ps

/-- The program names the right winner. -/
theorem mover_wins_agrees (hf : f ≥ 1) :
    moverWins f ps ↔ Won f ps :=
  search_correct hf (Nat.lt_succ_self _)

/-- If piles triple, 1, 2, 3, 4 is lost,
although its nim-sum is 4. -/
theorem tripling_exception :
    Lost 3 [1, 2, 3, 4] ∧
    nimSum [1, 2, 3, 4] = 4 := by
  rw [lost_iff_not_won (by decide), ← mover_wins_agrees (by decide)]
  decide +kernel

end ExplosiveNim
