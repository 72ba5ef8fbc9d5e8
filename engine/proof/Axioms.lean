import Lean
import ExplosiveNim

/-! Prints every declaration of the library on a line of its own: its module, its kind, its name,
and the axioms that it rests on. After `lake build`, run `lake env lean Axioms.lean`. -/

open Lean

run_meta do
  let env ← getEnv
  for module in env.header.moduleNames, data in env.header.moduleData do
    if module.getRoot == `ExplosiveNim then
      for declaration in data.constants do
        let kind := if declaration.isTheorem then "theorem" else "definition"
        let axioms := (← collectAxioms declaration.name).toList.map toString
        IO.println ("\t".intercalate ([module.toString, kind, declaration.name.toString] ++ axioms))
