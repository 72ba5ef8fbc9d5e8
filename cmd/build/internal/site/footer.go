package site

import (
	"html/template"
	"slices"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// Footer returns the footer from site.yaml, with addresses that work from this page.
func (v view) Footer() template.HTML {
	if v.footer == "" || v.Page.Path == source.OfflinePath { // The one-file copy has inlined it already.
		return v.footer
	}
	return template.HTML(tagsOf(v.footer).edit(func(tag *html.Token) {
		for i, a := range tag.Attr {
			if address, ok := source.Local(a.Val); ok && holdsAddress(a) && address.Path != "" {
				tag.Attr[i].Val = v.fromTop(a.Val)
			}
		}
		tag.Attr = slices.DeleteFunc(tag.Attr, func(a html.Attribute) bool { return holdsAddress(a) && a.Val == "" })
	}))
}

// fromTop takes an address as seen from the top of the site. It returns "" if this page cannot tell the way there.
func (v view) fromTop(address string) string {
	switch {
	case v.Page.Path != source.NotFoundPath:
		return source.Relative(v.Page.Path, "") + address
	case v.baseURL != "":
		return v.baseURL + "/" + address
	}
	return ""
}
