title: Explosive Nim
description: An illustrated solution of a Nim puzzle in which emptying a pile doubles all the others.
language: en
# What the chapters take for granted of each game that they draw or quote.
expect: this.factor = 2
