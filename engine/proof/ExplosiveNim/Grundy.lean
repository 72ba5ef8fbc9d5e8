import ExplosiveNim.Executable
import ExplosiveNim.NimSum
import ExplosiveNim.Termination

/-! Same winners, different game: Grundy values. -/

namespace ExplosiveNim

variable {f : Nat} {ps : Position} {value other : Position → Nat}

/-- Each position's value is the smallest number
that is not the value of a position one move
away. -/
def SmallestMissing (f : Nat)
    (value : Position → Nat) :=
  ∀ ps,
    (∀ qs, Move f ps qs → value qs ≠ value ps) ∧
    (∀ v < value ps,
      ∃ qs, Move f ps qs ∧ value qs = v)

/-- The Grundy value of ps is v. -/
def Grundy (f : Nat) (ps : Position)
    (v : Nat) :=
  ∃ value,
    SmallestMissing f value ∧ value ps = v

/-- The rule leaves no choice: if two values differed, the smaller would be both missing and not. -/
theorem SmallestMissing.unique (hf : f ≥ 1) (h : SmallestMissing f value)
    (h' : SmallestMissing f other) (ps : Position) : value ps = other ps := by
  induction ps using bottom_up hf with
  | step ps ih =>
    rcases Nat.lt_trichotomy (value ps) (other ps) with less | same | more
    · obtain ⟨qs, move, found⟩ := (h' ps).2 _ less
      exact absurd ((ih qs move).trans found) ((h ps).1 qs move)
    · exact same
    · obtain ⟨qs, move, found⟩ := (h ps).2 _ more
      exact absurd ((ih qs move).symm.trans found) ((h' ps).1 qs move)

/-! ## Calculating the values -/

/-- The smallest number missing from a list. -/
def missing (values : List Nat) : Nat :=
  (List.range (values.sum + 2)).findIdx
    (· ∉ values)

theorem missing_spec (values : List Nat) :
    missing values ∉ values ∧ ∀ v < missing values, v ∈ values := by
  have bound : ∀ v ∈ values, v ≤ values.sum := by induction values <;> grind
  constructor
  · have inRange : missing values < (List.range (values.sum + 2)).length :=
      List.findIdx_lt_length_of_exists ⟨_, List.self_mem_range_succ, by grind⟩
    simpa [missing] using List.findIdx_getElem (w := inRange)
  · intro v less
    simpa using List.not_of_lt_findIdx less

/-- The value found by looking so many moves
ahead. -/
def valueWithin (f : Nat) : Nat → Position → Nat
  | 0, _ => 0
  | depth + 1, ps => missing
    ((moves f ps).map (valueWithin f depth))

/-- No game outlasts M, so looking further ahead changes nothing. -/
theorem valueWithin_stable (hf : f ≥ 1) {d e : Nat} (hd : measure f ps < d)
    (he : measure f ps < e) : valueWithin f d ps = valueWithin f e ps := by
  induction ps using bottom_up hf generalizing d e with
  | step ps ih =>
    match d, e with
    | d + 1, e + 1 =>
      refine congrArg missing (List.map_congr_left fun qs mem => ?_)
      have := (mem_moves.1 mem).measure_lt hf
      exact ih qs (mem_moves.1 mem) (by omega) (by omega)

/-- The Grundy value, as a program. -/
def grundy (f : Nat) (ps : Position) : Nat :=
  valueWithin f (measure f ps + 1) ps

theorem grundy_smallestMissing (hf : f ≥ 1) : SmallestMissing f (grundy f) := by
  intro ps
  have unfolded : grundy f ps = missing ((moves f ps).map (grundy f)) :=
    congrArg missing (List.map_congr_left fun qs mem =>
      valueWithin_stable hf ((mem_moves.1 mem).measure_lt hf) (Nat.lt_succ_self _))
  simpa [← unfolded, mem_moves] using missing_spec ((moves f ps).map (grundy f))

/-! ## The results -/

/-- Every position has just one Grundy value. -/
theorem grundy_exists_and_is_unique (hf : f ≥ 1)
    (ps : Position) :
    ∃ v, Grundy f ps v ∧
      ∀ w, Grundy f ps w → w = v :=
  have rule := grundy_smallestMissing hf
  ⟨_, ⟨_, rule, rfl⟩, fun _ ⟨_, other, found⟩ => found ▸ other.unique hf rule ps⟩

/-- A position has value 0 just when no move leads to value 0, which is the rule for lost ones. -/
theorem SmallestMissing.zero_iff (hf : f ≥ 1) (h : SmallestMissing f value) :
    value ps = 0 ↔ Lost f ps := by
  induction ps using bottom_up hf with
  | step ps ih =>
    simp only [lost_iff (ps := ps), won_iff_not_lost hf]
    constructor
    · exact fun zero qs move lost => (h ps).1 qs move (((ih qs move).2 lost).trans zero.symm)
    · refine fun all => Nat.eq_zero_of_not_pos fun positive => ?_
      obtain ⟨qs, move, zero⟩ := (h ps).2 0 positive
      exact all qs move ((ih qs move).1 zero)

/-- Value 0 means lost. -/
theorem grundy_zero_iff_lost (hf : f ≥ 1) :
    Grundy f ps 0 ↔ Lost f ps :=
  have rule := grundy_smallestMissing hf
  ⟨fun ⟨_, h, zero⟩ => (h.zero_iff hf).1 zero, fun lost => ⟨_, rule, (rule.zero_iff hf).2 lost⟩⟩

/-- The piles 1, 2 have the value 1, though
their nim-sum is 3. -/
theorem grundy_one_two :
    Grundy 2 [1, 2] 1 ∧ nimSum [1, 2] = 3 :=
  ⟨⟨_, grundy_smallestMissing (by decide), by decide +kernel⟩, by decide⟩

/-- The piles 2, 4 have the value 3, so doubling
the piles does not double the value. -/
theorem grundy_two_four : Grundy 2 [2, 4] 3 :=
  ⟨_, grundy_smallestMissing (by decide), by decide +kernel⟩

end ExplosiveNim
