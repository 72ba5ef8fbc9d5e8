package site

import (
	"fmt"
	"html/template"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/plot"
)

const offlineGoal = 4_000_000

// An offlineView is what offline.html sees: every page, with a body that fits in one document.
type offlineView struct {
	view
	Images template.CSS
}

// offline returns the whole site as one file. A page's id is its path, and its ids get that as a prefix.
func (b *build) offline(files map[string][]byte) ([]byte, error) {
	whole := &page{Path: offlinePath, Title: b.settings.Title}
	v := offlineView{view: b.view(whole)}
	v.alone = true
	in := inliner{build: b, files: files, shown: map[string]int{}, linked: map[string]int{}, rules: map[string]string{}}
	in.countUses()
	held := map[template.HTML]bool{}
	for _, run := range []*[]*page{&v.Chapters, &v.Games} {
		*run = slices.Clone(*run)
		for i, p := range *run {
			part := *p
			part.Path = offlineID(p.Path, "")
			part.Body = template.HTML(b.tagsOf(p).edit(func(tag *html.Token) { in.edit(p, tag) }))
			for _, record := range p.records {
				if held[record] {
					part.Body = template.HTML(strings.Replace(string(part.Body), string(record), "", 1))
				}
				held[record] = true
			}
			(*run)[i] = &part
			whole.HasMath = whole.HasMath || p.HasMath
			for _, script := range p.Scripts {
				if !slices.Contains(whole.Scripts, script) {
					whole.Scripts = append(whole.Scripts, script)
				}
			}
		}
	}
	if len(in.shared) > 0 {
		list, err := b.layout.render("offline-files.html", in.shared)
		if err != nil {
			return nil, err
		}
		v.Games = append(v.Games, &page{Path: "page:files", Title: "Files", Body: list})
		whole.Scripts = append(whole.Scripts, "js/files.js")
	}
	if i := slices.Index(whole.Scripts, plot.Library); i >= 0 {
		whole.Scripts = append(slices.Delete(whole.Scripts, i, i+1), plot.Library)
	}
	v.Images = template.CSS(in.sheet.String())
	document, err := b.layout.render("offline.html", v)
	if err == nil && len(document) > offlineGoal {
		err = fault.File("content").Warnf("%s comes to %.1f MB, over the 4 MB that is easy to hand out; use smaller images, or fewer pages",
			offlinePath, float64(len(document))/1e6)
	}
	return []byte(document), err
}

// offlineID returns the id, in the one file, of a page or of something on it.
func offlineID(page, id string) string {
	page = strings.NewReplacer("%", "%25", " ", "%20").Replace(page) // an id has no spaces
	if id == "" {
		return page
	}
	return page + ":" + id
}

// An inliner turns a page's addresses into anchors and data.
type inliner struct {
	*build
	files         map[string][]byte
	shown, linked map[string]int // how often each file is an image, and how often a link leads to it
	shared        []sharedFile
	rules         map[string]string // the class that shows each image that is used more than once
	sheet         strings.Builder
}

// A sharedFile is a linked file that is used more than once. It is held in a list at the end.
type sharedFile struct {
	ID, Name string
	Data     template.URL
	Class    string // if it is an image that the style sheet holds already

	path string
}

func (in *inliner) countUses() {
	for _, p := range in.pages() {
		for _, tag := range in.tagsOf(p).tags {
			for _, attribute := range tag.Attr {
				address, err := url.Parse(attribute.Val)
				switch {
				case err != nil || external(address):
				case attribute.Key == "src":
					in.shown[resolve(p.Path, address.Path)]++
				case attribute.Key == "href":
					in.linked[resolve(p.Path, address.Path)]++
				}
			}
		}
	}
}

func (in *inliner) uses(target string) int { return in.shown[target] + in.linked[target] }

// share returns the id of a file in the list at the end.
func (in *inliner) share(target string) string {
	if i := slices.IndexFunc(in.shared, func(file sharedFile) bool { return file.path == target }); i >= 0 {
		return in.shared[i].ID
	}
	file := sharedFile{ID: fmt.Sprint("file:", len(in.shared)+1), Name: path.Base(target), path: target}
	if in.shown[target] > 0 {
		file.Data, file.Class = blankImage, in.imageClass(target)
	} else {
		file.Data = template.URL(dataURL(target, in.files[target]))
	}
	in.shared = append(in.shared, file)
	return file.ID
}

const blankImage = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"

func (in *inliner) edit(p *page, tag *html.Token) {
	for i, attribute := range tag.Attr {
		if attribute.Key == "id" {
			tag.Attr[i].Val = offlineID(p.Path, attribute.Val)
		}
		address, err := url.Parse(attribute.Val)
		if attribute.Key != "href" && attribute.Key != "src" || err != nil || external(address) {
			continue
		}
		switch target := resolve(p.Path, address.Path); {
		case strings.HasPrefix(address.Fragment, sharedGame):
			tag.Attr[i].Val = "#" + address.EscapedFragment()
		case in.pageAt[target] != nil:
			if !in.pageAt[target].ids[address.Fragment] { // "top"
				address.Fragment = ""
			}
			tag.Attr[i].Val = (&url.URL{Fragment: offlineID(target, address.Fragment)}).String()
		case in.files[target] == nil: // the offline copy itself
			tag.Attr[i].Val = "#"
		case tag.Data == "img" && in.uses(target) > 1:
			tag.Attr[i].Val = blankImage
			tag.Attr = append(tag.Attr, html.Attribute{Key: "class", Val: in.imageClass(target)})
		case tag.Data == "a" && in.uses(target) > 1:
			tag.Attr[i].Val = "#" + in.share(target)
		default:
			tag.Attr[i].Val = dataURL(target, in.files[target])
			if tag.Data == "a" {
				tag.Attr = append(tag.Attr, html.Attribute{Key: "download", Val: path.Base(target)})
			}
		}
	}
}

// imageClass stores an image once, in a rule of the style sheet.
func (in *inliner) imageClass(target string) string {
	if in.rules[target] == "" {
		in.rules[target] = fmt.Sprintf("image-%d", len(in.rules))
		fmt.Fprintf(&in.sheet, `.%s{content:url("%s")}`, in.rules[target], dataURL(target, in.files[target]))
	}
	return in.rules[target]
}
