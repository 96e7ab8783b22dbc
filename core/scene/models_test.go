package scene

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
)

func parsed(t *testing.T, json string) Scene {
	t.Helper()
	s, err := Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestGuestsStayTextInEveryExport(t *testing.T) {
	s := parsed(t, `{"lab":"seating","guests":["=1+1","<b>&","李明"],"tables":[4]}`)
	table, _ := s.Export(Files{}, "csv", ExportOptions{})
	if !strings.Contains(string(table), ",'=1+1\n") || !strings.Contains(string(table), ",李明\n") || strings.Count(string(table), "\n") != 4 {
		t.Errorf("the CSV is %q", table)
	}
	plan, _ := s.Export(Files{}, "svg", ExportOptions{})
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(plan, &svg); err != nil || !slices.Equal(slices.Sorted(slices.Values(svg.Texts)), []string{"1", "<b>&", "=1+1", "李明"}) {
		t.Errorf("the SVG has %q, %v", svg.Texts, err)
	}
}

func TestTheOtherModelsNameWhatIsWrong(t *testing.T) {
	for json, want := range map[string]string{
		`{"lab":"seating","width":3}`:                                           "width: this is for a grid",
		`{"lab":"seating","guests":["a","a"]}`:                                  `"a" is there twice`,
		`{"lab":"seating","rules":[{"kind":"near","guests":["Dad","Mum"]}]}`:    `rules[0]: the kind "near"`,
		`{"lab":"seating","rules":[{"kind":"apart","guests":["Dad","Gran"]}]}`:  `"Gran" is not among`,
		`{"lab":"seating","rules":[{"kind":"at","guests":["Dad"],"table":99}]}`: "no such table",
		`{"lab":"seating","cell":{"x":6,"y":0}}`:                                "no seat 6 in table 0",
		`{"lab":"sonnet","form":"ode"}`:                                         `form: "ode" is unknown`,
		`{"lab":"sonnet","form":"x/ A\nx-/ A"}`:                                 "form: line 2",
		`{"lab":"sonnet","form":"limerick","pins":[{"x":7,"y":2,"tile":"it"}]}`: "no syllable 7 in line 2",
		`{"lab":"tiled","depth":1}`:                                             "only a hierarchy",
	} {
		if err := parsed(t, json).Check(Files{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", json, err, want)
		}
	}
}

func TestWhyChainsSpeakEachModelsLanguage(t *testing.T) {
	for _, c := range []struct {
		json       string
		cell, step int
		gone, want string
	}{
		{`{"lab":"seating","changes":[{"step":0,"move":{"x":0,"y":0,"tile":"Dad"}}]}`, 12, 1, "Mum",
			"Choosing “Dad” at table 1, seat 1 set it off. The rule “Dad and Mum more than 2 tables apart” keeps “Mum” out of table 3, seat 1."},
		{`{"lab":"sonnet","form":"couplets","pins":[{"x":9,"y":0,"tile":"cat"}]}`, 19, 0, "day", "at the end of an earlier line that rhymes. Line 1, syllable 10 had none left"},
		{`{"lab":"sonnet","form":"couplets"}`, 1, 0, "the", "that is a strong beat, and it has no stress"},
		{`{"lab":"hierarchy","changes":[{"step":0,"move":{"x":5,"y":5,"tile":"sea"}}]}`, 5*48 + 6, 1, "oaks", "“sea” was chosen at (5, 5) by hand"},
		{`{"lab":"hierarchy"}`, 0, 0, "keep", "castle is kept off the edge"},
	} {
		board, problem, err := Prepare(parsed(t, c.json).(Collapse), Files{})
		if err != nil {
			t.Fatal(err)
		}
		line := timeline.New(problem)
		line.Seek(c.step)
		now, reached := line.Now()
		for ; !reached; now, reached = line.Now() {
			line.Work()
		}
		q, told := why.Inquire(line, &timeline.Cursor{Trace: &wfc.Trace{}}, now, c.cell), ""
		for q.Work() {
		}
		for option := range board.Named(c.gone).All() {
			loss, _ := q.LossOf(option)
			for _, reason := range narrate.Chain(board, loss.Chain(problem, option)) {
				told += reason.Text + " "
			}
		}
		if !strings.Contains(told, c.want) {
			t.Errorf("%s: %.600s", c.json, told)
		}
	}
}
