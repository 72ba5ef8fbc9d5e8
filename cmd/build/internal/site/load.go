package site

import (
	"errors"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site/asset"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site/theme"
)

// sources are every file of a site, read and parsed.
type sources struct {
	names
	settings  settings
	chapters  []*pageSource
	gameFiles []*pageSource
	copies    map[string][]byte // content that may be published as it is, by its path in the site
	leftOut   []string
	assets    *asset.Set
	theme     *theme.Theme
}

// A pageSource is what one page is made from.
type pageSource struct {
	listedFile
	front frontMatter
	prose prose
	game  *sample.File // nil for a chapter
}

func (s *sources) pages() []*pageSource { return slices.Concat(s.gameFiles, s.chapters) }

func (b *Builder) load(folder fs.FS) (*sources, error) {
	builtIn, builtInErr := builtInStatic()
	static, staticErr := list(folder, "static", b.GitIgnores)
	own, ownErr := readStatic(folder, static.files)
	bundled := parallel.Start(func() (*asset.Set, error) { return asset.New(builtIn, own) })
	content, contentErr := list(folder, "content", b.GitIgnores)
	ownTemplates, templatesErr := list(folder, "templates", b.GitIgnores)
	listErr := errors.Join(staticErr, contentErr, templatesErr, checkIgnored(content, static, ownTemplates))
	settings, settingsErr := loadSettings(folder, content.files)
	inv, inventoryErr := takeInventory(content.files, slices.Concat(content.ignored, static.ignored), asset.Names(builtIn, own), settings.publish)
	gameFiles, gamesErr := parallel.Each(inv.gameFiles, 1, func(l listedFile) (*pageSource, error) { return loadGame(folder, l) })
	var games strings.Builder // a change to any of them is likely to need new plots and formulas
	for _, page := range gameFiles {
		games.WriteString(page.game.Source.Text)
	}
	if len(gameFiles) > 0 {
		parallel.Ahead(func() { plot.Prepare(games.String()) })
	}
	chapters, chaptersErr := parallel.Each(inv.chapters, 1, func(l listedFile) (*pageSource, error) { return loadChapter(folder, l, b.Drafts) })
	chapters, inv.drafts = sortOutDrafts(chapters, len(inv.gameFiles) > 0, b.Drafts)
	if slices.ContainsFunc(chapters, func(p *pageSource) bool { return p.prose.hasMath() }) {
		parallel.Ahead(func() { tex.Prepare(games.String()) })
	}
	copies, copiesErr := loadCopies(folder, inv.copies)
	templates, themeErr := theme.Load(folder, ownTemplates.files)
	assets, assetsErr := bundled()
	return &sources{inv.names, settings, chapters, gameFiles, copies, inv.leftOut, assets, templates},
		errors.Join(builtInErr, ownErr, assetsErr, listErr, inventoryErr, chaptersErr, gamesErr, copiesErr, settingsErr, themeErr)
}

func emptyPage(l listedFile) *pageSource {
	return &pageSource{listedFile: l, front: frontMatter{title: new(fault.Source), weight: unweighted}}
}

func loadChapter(folder fs.FS, l listedFile, withDrafts bool) (*pageSource, error) {
	page := emptyPage(l)
	if l.file == "" {
		return page, nil
	}
	source, err := input.ReadFile(folder, l.file)
	if err != nil {
		page.prose.broken = true
		return page, err
	}
	front, body, splitErr := markdown.SplitFrontMatter(source)
	var frontErr error
	page.front, frontErr = readFrontMatter(front)
	if page.front.draft && !withDrafts {
		return page, nil // its faults must not hold up the rest
	}
	page.prose, err = parseProse(body)
	if !page.front.draft {
		err = errors.Join(err, checkLateFrontMatter(page.prose))
	}
	return page, errors.Join(splitErr, frontErr, err)
}

func loadGame(folder fs.FS, l listedFile) (*pageSource, error) {
	page := emptyPage(l)
	source, err := input.ReadFile(folder, l.file)
	if err != nil {
		page.game = sample.Unreadable(l.file)
		return page, err
	}
	var gameErr error
	page.game, gameErr = sample.Read(source)
	page.prose, err = parseProse(page.game.About)
	return page, errors.Join(gameErr, err)
}

var looksLikeGame = regexp.MustCompile(`(?im)^piles:`)

func loadCopies(folder fs.FS, listings []listedFile) (map[string][]byte, error) {
	copies := map[string][]byte{}
	var errs []error
	for _, l := range listings {
		data, err := input.ReadBytes(folder, l.file)
		if looksLikeGame.Match(data[:min(len(data), 2000)]) {
			err = fault.File(l.file).Warnf("this looks like a game, but is not read as one; a game is content/games/NAME.yaml")
		} else if err == nil && strings.HasSuffix(strings.ToLower(l.file), ".md.txt") {
			err = fault.File(l.file).Warnf("this looks like a page, but is not read as one; remove .txt from its name")
		}
		copies[l.path], errs = data, append(errs, err)
	}
	return copies, errors.Join(errs...)
}

var builtInStatic = sync.OnceValues(func() (map[string][]byte, error) {
	files, _ := input.List(explosivenim.Files, "static", nil) // they are built in
	return readStatic(explosivenim.Files, files)
})

// readStatic returns a folder's static files, by their paths under static.
func readStatic(folder fs.FS, files []string) (map[string][]byte, error) {
	static := map[string][]byte{}
	var errs []error
	for _, file := range files {
		if file != "static/third_party/katex/katex.min.js" { // formulas are typeset already
			data, err := input.ReadBytes(folder, file)
			static[norm.NFC.String(strings.TrimPrefix(file, "static/"))] = data
			errs = append(errs, err, checkPortable(file))
		}
	}
	return static, errors.Join(errs...)
}

// plainFiles returns the files of the site that no template makes, by their paths.
func (s *sources) plainFiles() map[string][]byte {
	files := maps.Clone(s.copies)
	for _, name := range s.assets.Names() {
		files["static/"+name] = s.assets.Bytes(name)
	}
	return files
}
