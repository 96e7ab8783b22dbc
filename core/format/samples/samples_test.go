package samples

import (
	"slices"
	"strings"
	"testing"
)

const list = `<samples>
  <overlapping name="Moss"/>
  <overlapping name="Reeds" N="2" symmetry="2" size="30" height="20" periodic="TRUE" periodicInput="false" ground="-4" heuristic="MRV" seed="5"/>
  <note>not a job</note>
  <simpletiled name="Tracks" subset="Plain" heuristic="Other" screenshots="3"/>
</samples>`

func TestJobsGetTheReferencesDefaults(t *testing.T) {
	want := []Job{
		{Name: "Moss", Width: 48, Height: 48, Heuristic: "entropy", Seed: -1, N: 3, Symmetry: 8, PeriodicInput: true},
		{Name: "Reeds", Width: 30, Height: 20, Periodic: true, Heuristic: "mrv", Seed: 5, N: 2, Symmetry: 2, Ground: true},
		{Tiled: true, Name: "Tracks", Subset: "Plain", Width: 24, Height: 24, Heuristic: "entropy", Seed: -1, N: 3, Symmetry: 8, PeriodicInput: true},
	}
	if got, err := Read([]byte(list)); err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	if _, err := Read([]byte(strings.Replace(list, `"30"`, `"big"`, 1))); err == nil || err.Error() != `line 3: size="big" is not a whole number` {
		t.Fatalf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(list))
	f.Fuzz(func(t *testing.T, data []byte) {
		if jobs, err := Read(data); err == nil && slices.ContainsFunc(jobs, func(j Job) bool { return j.Name == "" }) {
			t.Fatal("a job has no name")
		}
	})
}
