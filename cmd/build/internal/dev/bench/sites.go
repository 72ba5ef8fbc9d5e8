//go:build unix

package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func (b bench) folder(name string, files map[string]string) string {
	folder := filepath.Join(b.scratch, name)
	for name, text := range files {
		path := filepath.Join(folder, name)
		check(os.MkdirAll(filepath.Dir(path), 0o777))
		check(os.WriteFile(path, []byte(text), 0o666))
	}
	return folder
}

// Every formula gets its own number, so that neither generator can reuse one.
var formulas = []string{
	`$M = 2^p \cdot %d$`,
	`$a_{%d} \oplus s < a$`,
	`$2^{p-1} \cdot 2(n - %d)$`,
	`$k \ge %d$`,
	"\n\n$$\\sum_{j=1}^{%d} 2^{j-1} a_j \\le \\frac{M}{2}$$\n\n",
}

const listing = "```go\nfunc measure(piles []int) (m int) {\n\tfor _, pile := range piles {\n\t\tm += pile // every stone\n\t}\n\treturn m << len(piles)\n}\n```\n\n"

func formulaCount(pages int) int { return pages * 150 / 7 }

// chapters returns Markdown pages with 150 formulas to every 7, and three blocks of code each.
func chapters(count int, home string) map[string]string {
	files := map[string]string{}
	for page := range count {
		text := fmt.Sprintf("---\ntitle: Chapter %d\n---\n\n", page)
		for i, written := page, 0; i < formulaCount(count); i, written = i+count, written+1 {
			if written%8 == 0 {
				text += fmt.Sprintf("## Section %d\n\n%s", written, listing)
			}
			text += "A move takes *some stones* from one pile, and " + fmt.Sprintf(formulas[i%len(formulas)], i) + " tells what is left.\n\n"
		}
		name := fmt.Sprintf("content/chapter-%d.md", page)
		if page == 0 {
			name = "content/" + home
		}
		files[name] = text
	}
	return files
}

// typeset wraps a trial with a check that every formula came out as HTML and MathML.
func typeset(try trial, folder string, pages int) trial {
	return func() cost {
		c, html, mathML := try(), 0, 0
		for _, name := range must(filepath.Glob(filepath.Join(folder, "out/[ci]*.html"))) {
			text := string(must(os.ReadFile(name)))
			html, mathML = html+strings.Count(text, `"katex-html"`), mathML+strings.Count(text, "<math")
		}
		if html != formulaCount(pages) || mathML != html {
			log.Fatalf("%s has %d formulas as HTML and %d as MathML", folder, html, mathML)
		}
		return c
	}
}

// pages and hugo return a cold build, and one to follow it.
func (b bench) pages(count int) (first, again trial) {
	folder := b.folder(fmt.Sprint("pages-", count), chapters(count, "index.md"))
	again = typeset(b.warm(folder), folder, count)
	return cold(folder, again), again
}

func (b bench) hugo(count int) (first, again trial) {
	files := chapters(count, "_index.md")
	files["hugo.toml"] = `uglyURLs = true
disableKinds = ["taxonomy", "term", "rss", "sitemap"]
[markup.highlight]
noClasses = false
[markup.goldmark.extensions.passthrough]
enable = true
delimiters = {block = [["$$", "$$"]], inline = [["$", "$"]]}
`
	files["layouts/all.html"] = `<!doctype html><title>{{.Title}}</title>{{.Content}}`
	files["layouts/_markup/render-passthrough.html"] = `{{transform.ToMath .Inner (dict "output" "htmlAndMathml" "displayMode" (eq .Type "block"))}}`
	folder := b.folder(fmt.Sprint("hugo-", count), files)
	out, cache := filepath.Join(folder, "out"), filepath.Join(folder, "cache")
	again = typeset(func() cost {
		_, c := run("hugo", "--quiet", "--source", folder, "--destination", out, "--cacheDir", cache)
		return c
	}, folder, count)
	return cold(folder, again), again
}

// savedChapter is the page that an edit to bench-game changes.
const savedChapter = "# A save\n\nThe game starts from `=bench-game.piles`.\n\n" +
	"```figure\nkind: replay\ngame: bench-game\n```\n\n" +
	"```figure\nkind: play\ngame: bench-game\n```\n"

func (b bench) games(count int) trial {
	files := map[string]string{"content/index.md": "# Games"}
	for i := range count {
		files[fmt.Sprintf("content/games/game-%d.yaml", i)] = fmt.Sprintf("piles: 5..12\nalpha: random\nseed: %d", i)
	}
	source := b.folder(fmt.Sprint("games-", count), files)
	return cold(source, b.warm(source))
}

// puzzle builds a site of one game on piles 1 to n, which must be played to its end.
func (b bench) puzzle(n int) trial {
	source := b.folder(fmt.Sprint("puzzle-", n), map[string]string{
		"content/index.md":          "`=puzzle.winner` wins.",
		"content/games/puzzle.yaml": fmt.Sprintf("piles: 1..%d\nalpha: largest\nmax_moves: 100000", n),
	})
	return cold(source, b.warm(source))
}
