package audit_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/audit"
	"github.com/collapselab/collapselab/core/scene"
)

// The map has nothing above its sky or below its ground, so its rules cannot fill a taller picture.
func Example() {
	s := scene.NewTiled()
	s.Tileset, s.Example = "", "field.txt"
	s.Width, s.Height = 4, 4
	files := scene.Files{"field.txt": []byte("sky,sky\nground,ground\n")}
	report, _ := audit.Check(s, files)
	for _, finding := range report.Findings {
		fmt.Println(finding.Kind+":", finding.Text)
	}
	// Output:
	// dead-side: Nothing may touch the top side of “sky”.
	// dead-side: Nothing may touch the bottom side of “ground”.
	// never: “sky” can never appear: what it needs around it does not fit.
	// never: “ground” can never appear: what it needs around it does not fit.
}
