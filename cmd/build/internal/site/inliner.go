package site

import (
	"fmt"
	"html/template"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme/asset"
)

// An inliner turns a page's addresses into anchors and data.
type inliner struct {
	pageAt        map[string]*page
	files         map[string][]byte
	shown, linked map[string]int // These count how often each file is an image, and how often a link leads to it.
	shared        []sharedFile
	rules         map[string]string // Each image that is used more than once has a class that shows it.
	sheet         strings.Builder
}

// A sharedFile is a linked file that is used more than once. It is held in a list at the end.
type sharedFile struct {
	ID, Name string
	Data     template.URL
	Class    string // Class is set for an image that the style sheet holds already.

	path string
}

func newInliner(files map[string][]byte, pages []*page) *inliner {
	in := &inliner{
		pageAt: map[string]*page{}, files: files,
		shown: map[string]int{}, linked: map[string]int{}, rules: map[string]string{},
	}
	uses := map[string]map[string]int{"src": in.shown, "href": in.linked}
	for _, p := range pages {
		in.pageAt[p.Path] = p
		for key, value := range attributes(slices.Concat(p.body.tags, tagsOf(p.body.answers).tags)) {
			if address, ok := source.Local(value); ok && uses[key] != nil {
				uses[key][source.Rooted(p.Path, address.Path)]++
			}
		}
	}
	return in
}

// inline returns some of a page's HTML as a part of the one file.
func (in *inliner) inline(p *page, part template.HTML) template.HTML {
	return template.HTML(tagsOf(part).edit(func(tag *html.Token) { in.edit(p, tag) }))
}

func (in *inliner) uses(target string) int { return in.shown[target] + in.linked[target] }

// share returns the id of a file in the list at the end.
func (in *inliner) share(target string) string {
	if i := slices.IndexFunc(in.shared, func(file sharedFile) bool { return file.path == target }); i >= 0 {
		return in.shared[i].ID
	}
	file := sharedFile{ID: fmt.Sprint("file:", len(in.shared)+1), Name: path.Base(target), path: target}
	if in.shown[target] > 0 {
		file.Data = blankImage
		file.Class = in.imageClass(target)
	} else {
		file.Data = template.URL(asset.DataURL(target, in.files[target]))
	}
	in.shared = append(in.shared, file)
	return file.ID
}

const blankImage = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"

func (in *inliner) edit(p *page, tag *html.Token) {
	for i, attribute := range tag.Attr {
		if attribute.Key == "id" {
			tag.Attr[i].Val = offlineID(p.Path, attribute.Val)
		} else if slices.Contains(safehtml.References, attribute.Key) {
			ids := strings.Fields(attribute.Val)
			for j, id := range ids {
				ids[j] = offlineID(p.Path, id)
			}
			tag.Attr[i].Val = strings.Join(ids, " ")
		}
		address, ok := source.Local(attribute.Val)
		if !ok || !holdsAddress(attribute) {
			continue
		}
		switch target := source.Rooted(p.Path, address.Path); {
		case strings.HasPrefix(address.Fragment, sharedGame) && in.pageAt[target] != nil:
			// No element has such an address, so without the script the link leads to the board itself.
			tag.Attr[i].Val = (&url.URL{Fragment: offlineID(target, in.pageAt[target].body.playable)}).String()
			tag.Attr = append(tag.Attr, html.Attribute{Key: "data-game", Val: "#" + address.EscapedFragment() + "&on=" + url.QueryEscape(offlineID(target, ""))})
		case in.pageAt[target] != nil:
			if address.Fragment == "top" && !slices.ContainsFunc(in.pageAt[target].body.tags, isTop) {
				address.Fragment = ""
			}
			tag.Attr[i].Val = (&url.URL{Fragment: offlineID(target, address.Fragment)}).String()
		case in.files[target] == nil: // The link is to the offline copy itself.
			tag.Attr[i].Val = "#"
		case tag.Data == "img" && in.uses(target) > 1:
			tag.Attr[i].Val = blankImage
			tag.Attr = append(tag.Attr, html.Attribute{Key: "class", Val: in.imageClass(target)})
		case tag.Data == "a" && in.uses(target) > 1:
			tag.Attr[i].Val = "#" + in.share(target)
		default:
			tag.Attr[i].Val = asset.DataURL(target, in.files[target])
			if tag.Data == "a" {
				tag.Attr = append(tag.Attr, html.Attribute{Key: "download", Val: path.Base(target)})
			}
		}
	}
}

func isTop(t tag) bool { return safehtml.Get(t.Token, "id") == "top" }

// imageClass stores an image once, in a rule of the style sheet.
func (in *inliner) imageClass(target string) string {
	if in.rules[target] == "" {
		in.rules[target] = fmt.Sprintf("image-%d", len(in.rules))
		fmt.Fprintf(&in.sheet, `.%s{content:url("%s")}`, in.rules[target], asset.DataURL(target, in.files[target]))
	}
	return in.rules[target]
}
