package changes

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// The contents of a page are what it says, and what it draws.
type contents struct {
	paragraphs []string
	pictures   map[string]string // Each figure's markup is under its name.
	links      []link            // These are outside the pictures.
}

// A link is a link with its words, or an image with its description.
type link struct{ words, address string }

// leadsAnew reports whether a link differs from some earlier ones by more than its words, which its paragraph shows.
func (l link) leadsAnew(earlier []link) bool {
	hadWords := slices.ContainsFunc(earlier, func(other link) bool { return other.words == l.words })
	hadAddress := slices.ContainsFunc(earlier, func(other link) bool { return other.address == l.address })
	return !slices.Contains(earlier, l) && (hadWords || !hadAddress)
}

// read takes nil for a page that does not exist.
func read(page []byte) *contents {
	r := &contents{pictures: map[string]string{}}
	document, _ := html.Parse(bytes.NewReader(page)) // It fails only if reading does.
	article := document                              // An author's template may have no article.
	for node := range document.Descendants() {
		if node.Type == html.ElementNode && node.Data == "article" {
			article = node
			break
		}
	}
	r.walk(article, false)
	return r
}

var (
	paragraphTags = strings.Fields("h1 h2 h3 h4 h5 h6 p li tr dl pre summary figcaption")
	blockTags     = append(strings.Fields("figure ul ol table"), paragraphTags...)
)

// walk passes over the words inside a picture, which the program makes from the game.
func (r *contents) walk(node *html.Node, inPicture bool) {
	isBlock := func(n *html.Node) bool { return n.Type == html.ElementNode && slices.Contains(blockTags, n.Data) }
	switch {
	case node.Type == html.TextNode && !inPicture:
		r.add(node.Data)
		return
	case unseen(node) || hasClass(node, "outline", "paper-only") || node.Data == "summary" && hasClass(node.Parent, "reveal"):
		return
	case node.Data == "figure":
		if inPicture = !hasClass(node, "kind-exercise", "kind-quiz", "kind-bet"); inPicture {
			r.notePicture(node)
		}
	case node.Data == "figcaption" || hasClass(node, "seated", "board"):
		inPicture = node.Data != "figcaption"
	}
	if !inPicture {
		r.noteLink(node)
	}
	if !inPicture && (slices.Contains(paragraphTags, node.Data) || hasClass(node, "katex")) && !slices.ContainsFunc(slices.Collect(node.Descendants()), isBlock) {
		r.add(words(node))
		for inner := range node.Descendants() {
			r.noteLink(inner)
		}
		return
	}
	for child := range node.ChildNodes() {
		r.walk(child, inPicture)
	}
}

func (r *contents) add(text string) {
	if text = strings.Join(strings.Fields(text), " "); text != "" {
		r.paragraphs = append(r.paragraphs, text)
	}
}

func (r *contents) noteLink(node *html.Node) {
	if node.Type != html.ElementNode || node.Data != "a" && node.Data != "img" || hasClass(node, "self") {
		return
	}
	l := link{words: strings.Join(strings.Fields(words(node)), " ")}
	for _, a := range node.Attr {
		switch a.Key {
		case "href", "src":
			l.address = a.Val
		case "alt":
			l.words = a.Val
		}
	}
	if l.address != "" {
		r.links = append(r.links, l)
	}
}

func (r *contents) notePicture(figure *html.Node) {
	var name string
	var markup strings.Builder
	for part := range figure.ChildNodes() {
		if part.Data == "figcaption" && part.FirstChild != nil {
			name = strings.TrimSuffix(words(part.FirstChild), ".")
		} else {
			_ = html.Render(&markup, part) // A Builder takes everything.
		}
	}
	r.pictures[name] = markup.String()
}

func unseen(node *html.Node) bool {
	return node.Type == html.ElementNode && slices.Contains([]string{"head", "script", "style", "svg"}, node.Data)
}

func hasClass(node *html.Node, names ...string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool {
		return a.Key == "class" && slices.ContainsFunc(strings.Fields(a.Val), func(name string) bool { return slices.Contains(names, name) })
	})
}

// words returns what a node says, with its formulas spelt out.
func words(node *html.Node) (text string) {
	switch {
	case node.Type == html.TextNode:
		return node.Data
	case unseen(node):
		return ""
	case hasClass(node, "katex"):
		for part := range node.Descendants() {
			if part.Data == "annotation" && part.FirstChild != nil {
				text = tex.Plain(part.FirstChild.Data)
			}
		}
		return text
	}
	for child := range node.ChildNodes() {
		text += words(child)
	}
	if hasClass(node, "without-handling") {
		return " [on paper: " + text + "]"
	}
	switch node.Data {
	case "sup":
		return "^" + text
	case "dt", "dd", "td", "th", "small":
		return text + " "
	}
	return text
}
