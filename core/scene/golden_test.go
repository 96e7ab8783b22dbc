package scene

import (
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"
)

// Each line of links.txt is a checksum, a released link, and what it shows. The test runs natively and as
// WebAssembly. A link never changes; its checksum changes only together with SolverVersion.
func TestReleasedLinksShowTheSamePicture(t *testing.T) {
	list, err := os.ReadFile("testdata/links.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		d, err := Open(fields[1])
		if err != nil {
			t.Fatalf("%s: %v", fields[2], err)
		}
		result, err := d.Scene.Run(d.Files)
		if err != nil {
			t.Fatalf("%s: %v", fields[2], err)
		}
		if got := checksum(t, d, result); got != fields[0] {
			t.Errorf("%s: the checksum is %s, not %s", fields[2], got, fields[0])
		}
	}
}

// checksum covers the solver's work, and the picture at the link's step.
func checksum(t *testing.T, d Document, result any) string {
	t.Helper()
	if s, ok := d.Scene.(*Metaballs); ok { // whose balls are exact on every platform, but not its pixels
		field, style, _ := s.Field()
		return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, s.Width, s.Height, field, style)))
	}
	if level, ok := result.(MeshResult); ok {
		return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, level)))
	}
	if slices.Contains([]string{"seating", "sonnet", "city"}, HeadOf(d.Scene).Lab) { // which have no picture
		return fmt.Sprintf("%08x", crc32.ChecksumIEEE(mustMarshal(result)))
	}
	png, err := d.Scene.Export(d.Files, "png", ExportOptions{})
	if err != nil {
		t.Fatal(err)
	}
	img, err := readImage("", png)
	if err != nil {
		t.Fatal(err)
	}
	var outcome any = string(mustMarshal(result))
	if solved, ok := result.(interface{ work() Stats }); ok {
		w := solved.work()
		outcome = fmt.Sprintf("{%d {%d %d %d %d %d}}", w.Patterns, w.Observations, w.Contradictions, w.Backtracks, w.Repairs, w.Restarts)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(append(img.Pix, fmt.Sprint(outcome)...)))
}

func (o Outcome) work() Stats { return o.Stats }
