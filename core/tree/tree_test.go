package tree

import (
	"fmt"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// outline draws the tree of steps written as letters: o, b, p and r for the actions, in capitals for a contradiction.
func outline(steps string, current int) string {
	marks := []timeline.Mark{0}
	for _, letter := range steps {
		marks = append(marks, timeline.MarkOf(wfc.Action(1+strings.IndexRune("obpr", letter|0x20)), letter < 'a'))
	}
	rows, at := New(marks).Rows(current)
	var drawn []string
	for i, r := range rows {
		text := fmt.Sprintf("%s%d-%d", strings.Repeat(">", r.Depth), r.First, r.Last)
		for _, flag := range []struct {
			set  bool
			sign string
		}{{r.Folded, "+"}, {r.Contradiction, "x"}, {r.Undone > 0, fmt.Sprint("<", r.Undone)}, {i == at, "*"}} {
			if flag.set {
				text += flag.sign
			}
		}
		drawn = append(drawn, text)
	}
	return strings.Join(drawn, " ")
}

func TestRows(t *testing.T) {
	for _, c := range []struct {
		steps   string
		current int
		want    string
	}{
		{"oooooo", 3, "0-0 1-2 3-3* 4-6"},
		{"ooOboo", 0, "0-0* 1-2 >3-3x 4-4<3 5-6"},
		{"ooOBboo", 7, "0-0 1-1 >2-4+x 5-5<2 6-6 7-7*"},
		{"ooOBboo", 3, "0-0 1-1 >2-2 >>3-3x* >4-4x<3 5-5<2 6-7"},
		{"ooOpoo", 0, "0-0* 1-2 >3-3x 4-4<3 5-6"},
		{"ooOrooOro", 9, "0-0 >1-3+x 4-4<1 >5-7+x 8-8<5 9-9*"},
		{"ooOro", 1, "0-0 >1-1* >2-2 >3-3x 4-4<1 5-5"},
	} {
		if got := outline(c.steps, c.current); got != c.want {
			t.Errorf("%s at %d:\n got %s\nwant %s", c.steps, c.current, got, c.want)
		}
	}
}

func TestThousandsOfChoicesTakeFewRows(t *testing.T) {
	if got := outline(strings.Repeat("o", 5000)+"Or"+strings.Repeat("o", 5000), 7000); got != "0-0 >1-5001+x 5002-5002<1 5003-6999 7000-7000* 7001-10002" {
		t.Fatal(got)
	}
}
