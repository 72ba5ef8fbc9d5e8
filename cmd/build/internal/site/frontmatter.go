package site

import (
	"errors"
	"math"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// frontMatter is what the YAML at the top of a chapter says.
type frontMatter struct {
	title, description string
	weight             int
}

// unweighted puts a page without a weight after those that have one.
const unweighted = math.MaxInt32

func readFrontMatter(text *fault.Source) (frontMatter, error) {
	root, yamlErr := input.ParseYAML(text)
	keys, keysErr := root.Map("title", "description", "weight")
	title, titleErr := keys["title"].Prose()
	description, descriptionErr := keys["description"].Prose()
	weight, weightErr := keys["weight"].Int(-1_000_000_000, 1_000_000_000, unweighted)
	return frontMatter{title, description, weight}, errors.Join(yamlErr, keysErr, titleErr, descriptionErr, weightErr)
}
