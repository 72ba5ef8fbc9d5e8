package site

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A tagged is HTML together with its tags that have an id or an address.
type tagged struct {
	html string
	tags []tag
}

type tag struct {
	html.Token
	start, end int
}

func findTags(source string) tagged {
	t := tagged{html: source}
	tokens := html.NewTokenizer(strings.NewReader(source))
	for start, end := 0, 0; ; start = end {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			return t
		}
		end += len(tokens.Raw())
		has := func(name string) bool { return strings.Contains(source[start:end], name) }
		if (kind == html.StartTagToken || kind == html.SelfClosingTagToken) && (has("id=") || has("href=") || has("src=")) {
			t.tags = append(t.tags, tag{tokens.Token(), start, end})
		}
	}
}

// edit returns the HTML with a change made to a copy of each tag.
func (t tagged) edit(change func(*html.Token)) string {
	var out strings.Builder
	out.Grow(len(t.html))
	done := 0
	for _, tag := range t.tags {
		tag.Attr = slices.Clone(tag.Attr)
		change(&tag.Token)
		out.WriteString(t.html[done:tag.start])
		out.WriteString(tag.String())
		done = tag.end
	}
	out.WriteString(t.html[done:])
	return out.String()
}

// tagsOf finds the tags in a page's body, which is most of the page and seldom changes between builds.
func (b *build) tagsOf(p *page) tagged {
	tags, _ := b.bodies.Get(p.Body, func() (tagged, error) { return findTags(string(p.Body)), nil })
	return tags
}

// scan notes the ids and the addresses in a page as it was laid out.
func (b *build) scan(p *page, whole string) {
	before, after, hasBody := strings.Cut(whole, string(p.Body))
	tags := findTags(before + after).tags
	if hasBody {
		tags = append(tags, b.tagsOf(p).tags...)
	}
	p.ids = map[string]bool{}
	for _, tag := range tags {
		for _, attribute := range tag.Attr {
			switch attribute.Key {
			case "id":
				p.ids[attribute.Val] = true
			case "href", "src":
				p.urls = append(p.urls, attribute.Val)
			}
		}
	}
}
