title: Explosive Nim
description: An illustrated solution of a Nim puzzle in which emptying a pile doubles all the others.
language: en
