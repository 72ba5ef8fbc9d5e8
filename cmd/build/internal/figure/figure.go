// Package figure draws the figures that pages ask for. A kind of figure is a file here, a line in
// kinds, and templates/figures/KIND.html. If there is a static/js/figures/KIND.js, that brings it to life.
package figure

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/engine"
)

var kinds = map[string]kind{
	"bars":       {draw: drawBars, keys: []string{"after", "cut"}},
	"base":       {draw: drawBase, showsPlay: true},
	"bet":        {draw: drawQuiz, keys: []string{"choices", "right"}, gameOptional: true, passages: readQuiz},
	"binary":     {draw: drawBinary, keys: []string{"after", "show"}},
	"blocks":     {draw: drawBlocks, fits: fitsBlocks, keys: []string{"show"}},
	"board":      {draw: drawBoard, keys: []string{"after"}},
	"bundles":    {draw: drawBundles, keys: []string{"after", "show"}},
	"candidates": {draw: drawCandidates, showsPlay: true},
	"challenge":  {draw: drawChallenge, keys: []string{"link"}, passages: readChallenge},
	"checks":     {draw: drawChecks, keys: []string{"show"}, gameOptional: true, ofWholeSite: true},
	"digits":     {draw: drawDigits, fits: fitsDigits, keys: []string{"value"}},
	"disguise":   {draw: drawDisguise, fits: fitsSmallAndLost},
	"every-game": {draw: drawEveryGame},
	"exercise":   {draw: drawExercise, fits: fitsExercise, keys: []string{"question", "answer", "ask"}, gameOptional: true, passages: readExercise, label: "Exercise"},
	"grid":       {draw: drawGrid, fits: fitsSquare(drawGrid), keys: []string{"size"}, gameOptional: true},
	"grundy":     {draw: drawGrundy, fits: fitsSquare(drawGrundy), keys: []string{"size"}, gameOptional: true},
	"map":        {draw: drawMap},
	"measure":    {draw: drawMeasure, keys: []string{"show", "scale", "closeup"}, showsPlay: true},
	"marathon":   {draw: drawMarathon, keys: []string{"show"}},
	"openings":   {draw: drawOpenings, fits: fitsSmallAndLost},
	"play":       {draw: drawPlay, keys: []string{"show", "offer", "after_win"}, passages: readPlay},
	"practice":   {draw: drawPractice, fits: (*subject).checkAnswerable},
	"quiz":       {draw: drawQuiz, keys: []string{"choices", "right"}, gameOptional: true, passages: readQuiz},
	"replay":     {draw: drawReplay, keys: []string{"show", "after", "scale"}, showsPlay: true},
	"runaway":    {draw: drawRunaway, showsPlay: true},
	"shift":      {draw: drawShift, fits: fitsShift, keys: []string{"after", "explosion", "show"}},
	"shortfall":  {draw: drawShortfall, keys: []string{"size"}, gameOptional: true},
	"skyline":    {draw: drawSkyline, keys: []string{"show"}, showsPlay: true},
	"staircase":  {draw: drawStaircase, fits: fitsStaircase, showsPlay: true},
	"table":      {draw: drawTable, showsPlay: true},
	"turns":      {draw: drawTurns, showsPlay: true},
}

type kind struct {
	draw func(*subject) drawing
	fits func(*subject) error // It refuses a game that the kind cannot draw, and runs no script. It may be nil.
	keys []string             // The kind has these besides the keys of every figure.

	showsPlay    bool // It draws the game as far as that was played.
	ofWholeSite  bool // It uses more than its keys, its passages and its games, so the cache must not keep it.
	gameOptional bool
	passages     func(*Spec) ([]*fault.Source, error) // It reads the Markdown among the keys. It may be nil.
	label        string                               // The kind is numbered under this word, if not under "Figure".
}

// A drawing is what a kind makes of its subject.
type drawing struct {
	data any // The kind's template sees this, and so does "KIND:note", which adds to the caption.
	wide bool

	// These matter only to a kind that has a script.
	still    bool             // This figure does without the script.
	plots    bool             // The script needs ECharts.
	position *engine.Position // The script starts from here, and does not follow the game's moves.
}

// Keys returns each kind's own keys, by the kind's name, so that tests can cover every kind.
func Keys() map[string][]string {
	keys := map[string][]string{}
	for name, kind := range kinds {
		keys[name] = kind.keys
	}
	return keys
}
