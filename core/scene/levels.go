package scene

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/archive"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/format/tmx"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// MaxZipSeeds is the most pictures that one zip may have.
const MaxZipSeeds = 1000

var errLargeZip = fmt.Errorf("seeds: the files are past the limit of %d MB; ask for fewer, or a smaller scale", archive.MaxBytes>>20)

// exportOne adds the formats of a finished level to those of any run.
func exportOne(s Collapse, files Finder, format string, options ExportOptions) ([]byte, error) {
	formats := []string{"png", "gif", "csv"}
	tiles, isTiled := s.(*Tiled)
	if isTiled {
		formats = append(formats, "tmx", "tileset")
	} else if _, isWorld := s.(*Hierarchy); isWorld {
		formats = append(formats, "tmx")
	}
	switch err := oneOf("format", format, formats); {
	case err != nil:
		return nil, err
	case options.Seeds < 0 || options.Seeds > MaxZipSeeds:
		return nil, fmt.Errorf("seeds: %d is out of range; use 1 to %d", options.Seeds, MaxZipSeeds)
	case options.Seeds > 0 && (format == "gif" || format == "tileset"):
		return nil, errors.New("seeds: a zip of seeds holds png, csv or tmx")
	case options.Seeds == 0 && (format == "png" || format == "gif"):
		return export(s.head(), s.Setup().View, []Collapse{s}, files, format, options)
	}
	board, problem, err := Prepare(s, files)
	if err != nil {
		return nil, err
	}
	l := level{board: board, problem: problem, format: format, zipped: options.Seeds > 0, files: Files{}}
	switch {
	case format == "png":
		l.pitch, err = PictureOf(board).Pitch(cmp.Or(options.Scale, 1), format)
	case isTiled && (format == "tmx" || format == "tileset"):
		l.set, err = tiles.tuned(files, board.Model)
	case format == "tmx":
		l.set, err = Tiles{Tileset: s.Source().Name()}.Set(files)
	}
	switch {
	case err != nil:
	case format == "tileset":
		l.files, err = tileset.Files(l.set, tiles.Stem())
	case options.Seeds > 0:
		err = l.addSeeds(options.Seeds)
	default:
		if err = l.add("map"); format == "csv" {
			return l.files["map.csv"], err
		}
	}
	if err != nil {
		return nil, err
	}
	return archive.Zip(l.files)
}

// Stem returns a name for the files of a tileset.
func (t Tiles) Stem() string {
	name := path.Base(strings.ReplaceAll(t.Name(), `\`, "/"))
	// A zip's entry has to do as a file's name on any system, and "C:" would even lead out of its folder.
	parts := strings.FieldsFunc(strings.TrimSuffix(name, path.Ext(name)), func(r rune) bool { return r < ' ' || strings.ContainsRune(`/:*?"<>|`, r) })
	return cmp.Or(strings.Trim(strings.Join(parts, "_"), "."), "tiles")
}

// tuned returns the tiles in use, with the weights that the run ends with.
func (s *Tiled) tuned(files Finder, m *model.Model) (*tiled.Set, error) {
	set, err := s.AsSet(files)
	if err != nil {
		return nil, err
	}
	set = set.Clone()
	for i, weight := range s.SettingsAt(m, timeline.End) {
		set.Tiles[i].Weight = weight
	}
	return set.Only(s.Subset)
}

// A level is a problem whose finished pictures become files.
type level struct {
	board   *model.Board
	problem *wfc.Problem
	set     *tiled.Set
	format  string
	pitch   int
	zipped  bool
	files   Files
}

// unfinishedError says why a run has no picture.
type unfinishedError string

func (e unfinishedError) Error() string {
	return "only a finished picture can be saved in this form, and this run ends without one: " + string(e)
}

func finish(b *model.Board, p *wfc.Problem) (*timeline.Moment, error) {
	run := timeline.At(p, timeline.End)
	if run.Status() != wfc.Solved {
		return nil, unfinishedError(strings.TrimSuffix(narrate.Step(b, run.Solver).String(), "."))
	}
	return run, nil
}

func (l *level) addSeeds(seeds int) error {
	for range seeds {
		name := fmt.Sprint("seed ", int64(l.problem.Seed))
		err := l.add(name)
		if reason, ok := errors.AsType[unfinishedError](err); ok {
			l.files[name+" failed.txt"] = []byte(reason + ".\n")
		} else if err != nil {
			return err
		}
		if l.problem.Seed++; l.files.Size() > archive.MaxBytes {
			return errLargeZip
		}
	}
	return nil
}

func (l *level) add(name string) error {
	b := l.board
	run, err := finish(b, l.problem)
	if err != nil {
		return err
	}
	name += "." + l.format
	switch l.format {
	case "csv":
		l.files[name], err = l.table(run.Solver)
	case "tmx":
		poses, cells := l.set.Poses(), make([]tiled.Pose, b.Graph.Cells())
		for cell := range cells {
			option := run.Options(cell).First()
			if world, ok := b.Subject.(*hierarchy.World); ok {
				option = world.Leaves[option]
			}
			cells[cell] = poses[option]
		}
		l.files[name], l.files[tmx.SheetName], err = tmx.Write(l.set, cells, b.Width)
	default:
		var painter paint.Painter
		painter.Paint(paint.Frame{Board: b, View: paint.Picture, Wave: run}, image.Rectangle{Max: b.Size()}, l.pitch)
		l.files[name], err = picture.PNG(painter.Image)
	}
	return err
}

// table has a name for each square.
func (l *level) table(s *wfc.Solver) ([]byte, error) {
	b, size := l.board, 0
	names := make([]string, b.Width*b.Height)
	for i := range names {
		names[i] = b.NameAt(s.Options, image.Pt(i%b.Width, i/b.Width))
		if size += len(names[i]); l.zipped && size > archive.MaxBytes {
			return nil, errLargeZip
		}
	}
	return writeCSV(slices.Collect(slices.Chunk(names, b.Width)))
}

func writeCSV(rows [][]string) ([]byte, error) {
	for _, row := range rows {
		for i, name := range row {
			row[i] = inert(name)
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}

// inert puts an apostrophe before whatever a spreadsheet would take for a formula. One that is set to semicolons or tabs
// also starts a cell after those, and after a line break, whatever the quotes say.
func inert(name string) string {
	digits := strings.Replace(strings.TrimPrefix(name, "-"), ".", "", 1)
	if !strings.ContainsAny(name, "=+-@\t\r") || digits != "" && strings.Trim(digits, "0123456789") == "" {
		return name
	}
	var out []byte
	fresh := true
	for i, c := range []byte(name) {
		if fresh && strings.IndexByte("=+-@", c) >= 0 || i == 0 && (c == '\t' || c == '\r') {
			out = append(out, '\'')
		}
		out, fresh = append(out, c), strings.IndexByte(";\t\r\n", c) >= 0 || fresh && (c == ' ' || c == '"')
	}
	return string(out)
}
