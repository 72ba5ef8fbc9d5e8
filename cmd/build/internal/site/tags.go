package site

import (
	"html/template"
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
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

// linkingKeys are the attributes that hold ids or addresses.
var linkingKeys = append([]string{"id=", "href=", "src=", "srcset="}, safehtml.References...)

func holdsAddress(a html.Attribute) bool {
	return a.Key == "href" || a.Key == "src" || a.Key == "srcset"
}

func findTags(markup string) tagged {
	t := tagged{html: markup}
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for start, end := 0, 0; ; start = end {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			return t
		}
		end += len(tokens.Raw())
		has := func(key string) bool { return strings.Contains(markup[start:end], key) }
		if (kind == html.StartTagToken || kind == html.SelfClosingTagToken) && slices.ContainsFunc(linkingKeys, has) {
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
var tagsOf = memo.Sure(func(body template.HTML) tagged { return findTags(string(body)) })

// attributes yields the keys and values in some tags.
func attributes(tags []tag) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for _, tag := range tags {
			for _, attribute := range tag.Attr {
				if !yield(attribute.Key, attribute.Val) {
					return
				}
			}
		}
	}
}
