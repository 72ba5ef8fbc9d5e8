package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

// A block is one part of a page's body: a paragraph, a list, a figure.
type block struct {
	words  string // of a figure, only its caption and any question or reply
	markup string
}

// readSite returns each page's blocks, by its path.
func readSite(built *site.Site) map[string][]block {
	pages := map[string][]block{}
	for _, path := range built.Pages {
		if path == "offline.html" {
			continue
		}
		document, _ := html.Parse(bytes.NewReader(built.Files[path])) // it fails only if reading does
		for node := range document.Descendants() {
			if node.Type == html.ElementNode && node.Parent.Data == "article" && node.Data != "script" && !hasClass(node, "typed", "gallery") {
				var markup strings.Builder
				_ = html.Render(&markup, node)
				pages[path] = append(pages[path], block{strings.Join(strings.Fields(words(node, false)), " "), markup.String()})
			}
		}
	}
	return pages
}

func hasClass(node *html.Node, names ...string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool {
		return a.Key == "class" && slices.ContainsFunc(strings.Fields(a.Val), func(name string) bool { return slices.Contains(names, name) })
	})
}

// words returns what a node says, with its formulas as TeX.
func words(node *html.Node, inPicture bool) (text string) {
	switch {
	case node.Type == html.TextNode && !inPicture:
		return node.Data
	case hasClass(node, "katex"):
		for part := range node.Descendants() {
			if part.Data == "annotation" && part.FirstChild != nil {
				text = "$" + part.FirstChild.Data + "$"
			}
		}
		return text
	case node.Data == "sup" && !inPicture:
		text = "^"
	case node.Data == "figure" || hasClass(node, "board"):
		inPicture = !hasClass(node, "kind-exercise", "kind-quiz")
	case node.Data == "figcaption":
		inPicture = false
	}
	for child := range node.ChildNodes() {
		text += words(child, inPicture)
	}
	if slices.Contains([]string{"dt", "dd", "td", "summary"}, node.Data) {
		text += " "
	}
	return text
}

// report prints the blocks that a tweak has changed. Their neighbours may rest on them without having
// changed, so each of those is printed too, unless it has been said of this game already.
func report(out io.Writer, before, after map[string][]block, said map[string]bool) {
	for _, path := range slices.Sorted(maps.Keys(after)) {
		blocks := after[path]
		changed := func(i int) bool { return i >= 0 && i < len(blocks) && !slices.Contains(before[path], blocks[i]) }
		for i, b := range blocks {
			reworded := !slices.ContainsFunc(before[path], func(old block) bool { return old.words == b.words })
			switch {
			case reworded:
				fmt.Fprintf(out, "%s now says: %s\n", path, b.words)
			case changed(i) && said[b.words]:
				fmt.Fprintf(out, "%s redraws: %s\n", path, fault.Clip(b.words, 24))
			case changed(i):
				fmt.Fprintf(out, "%s redraws: %s\n", path, b.words)
			case (changed(i-1) || changed(i+1)) && !said[b.words]:
				fmt.Fprintf(out, "%s still says: %s\n", path, b.words)
			default:
				continue
			}
			said[b.words] = true
		}
	}
}
