// Package proof holds the theorems of Explosive Nim, proved in Lean 4, and the tests that tie them
// to the engine. It has no Go code to import.
//
// The folder is a Lake project that needs only Lean's core library. Start at
// ExplosiveNim/Rules.lean; ExplosiveNim.lean lists the files in reading order.
//
// One test builds the proofs and asks Lean which axioms they use. The other plays the same games in
// Lean and in the engine. Both are skipped under -short, and when lake is not installed, unless
// CI=true is in the environment, which makes a missing lake a failure.
package proof
