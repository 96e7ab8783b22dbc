package scene

import (
	"image"
	"strconv"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/wfc"
)

// Seating is a scene that puts guests at tables.
type Seating struct {
	Head
	Wedding
	Solving
}

// Wedding is the fields that decide the model of a seating.
type Wedding seating.Plan

// SeatingResult is what running a Seating gives.
type SeatingResult struct {
	Ending
	// Tables has the guest in each seat, or nil for an empty one. It is empty unless the status is "solved".
	Tables [][]*string `json:"tables"`
	// Conflict has a few rules of an impossible plan, by index, that cannot hold together.
	Conflict []int `json:"conflict,omitempty"`
}

// NewSeating returns the default scene.
func NewSeating() *Seating { return &Seating{Head: Head{Lab: "seating"}, Solving: newSolving(0)} }

// Plan fills in what is left out: without guests from the built-in wedding, and otherwise with no rules and enough tables.
func (w Wedding) Plan() seating.Plan {
	p := seating.Plan(w)
	if preset := examples.Wedding(); p.Guests == nil {
		if p.Guests = preset.Guests; p.Rules == nil {
			p.Rules = preset.Rules
		}
		if p.Tables == nil {
			p.Tables = preset.Tables
		}
	}
	if p.Tables == nil {
		return p.Furnished()
	}
	return p
}

// Name implements [Source].
func (w Wedding) Name() string { return strconv.Itoa(len(w.Plan().Guests)) + " guests" }

// Model implements [Source].
func (w Wedding) Model(Finder) (*model.Model, error) { return w.Plan().Model() }

// Source implements [Collapse].
func (s *Seating) Source() Source { return s.Wedding }

// Check implements [Scene].
func (s *Seating) Check(files Finder) error { return check(s, files) }

// Run implements [Scene], with a [SeatingResult].
func (s *Seating) Run(files Finder) (any, error) {
	board, solver, err := solve(s, files)
	if err != nil {
		return nil, err
	}
	result := SeatingResult{Ending: ending(board, solver), Tables: [][]*string{}}
	if solver.Status() == wfc.Solved {
		for _, names := range Seated(board, solver) {
			seats := make([]*string, len(names))
			for i := range names {
				if names[i] != "" {
					seats[i] = &names[i]
				}
			}
			result.Tables = append(result.Tables, seats)
		}
	} else if solver.Status() == wfc.Unsatisfiable {
		result.Conflict = s.Plan().Conflict()
	}
	return result, nil
}

// Seated returns the guest in each seat of each table, or "" for none.
func Seated(b *model.Board, s *wfc.Solver) (tables [][]string) {
	for y, size := range b.Table.Lengths {
		tables = append(tables, make([]string, size))
		for x := range size {
			tables[y][x] = b.NameAt(s.Options, image.Pt(x, y))
		}
	}
	return tables
}

// Export implements [Scene].
func (s *Seating) Export(files Finder, format string, _ ExportOptions) ([]byte, error) {
	return exportSheet(s, files, format, "csv", func(b *model.Board, solver *wfc.Solver) ([]byte, error) {
		rows := [][]string{{"Table", "Seat", "Guest"}}
		for table, seats := range Seated(b, solver) {
			for seat, guest := range seats {
				if guest != "" {
					rows = append(rows, []string{strconv.Itoa(table + 1), strconv.Itoa(seat + 1), guest})
				}
			}
		}
		file, err := writeCSV(rows)
		return append([]byte("\ufeff"), file...), err // without the mark, Excel garbles accents
	})
}
