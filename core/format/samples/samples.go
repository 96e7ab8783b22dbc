// Package samples reads samples.xml, the list of jobs of the reference implementation.
package samples

import (
	"errors"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/xmltree"
)

// Root is the name of the list's root element.
const Root = "samples"

// A Job is one entry, with the reference's defaults filled in.
type Job struct {
	Tiled         bool
	Name          string
	Width, Height int
	Periodic      bool
	Heuristic     string // "entropy", "mrv" or "scanline"
	Seed          int    // negative for any

	N, Symmetry           int
	PeriodicInput, Ground bool

	Subset string
}

// Read returns the jobs in order.
func Read(data []byte) ([]Job, error) {
	root, err := xmltree.Parse(data)
	if err != nil {
		return nil, err
	}
	var jobs []Job
	for _, e := range root.Children {
		if e.Name != "overlapping" && e.Name != "simpletiled" {
			continue
		}
		job, err := readJob(e)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, job)
	}
	if len(jobs) == 0 {
		return nil, errors.New("it has no <overlapping> or <simpletiled> entry")
	}
	return jobs, nil
}

func readJob(e *xmltree.Element) (Job, error) {
	var errs []error
	number := func(name string, absent int) int {
		text := e.Attrs[strings.ToLower(name)]
		if text == "" {
			return absent
		}
		value, err := strconv.Atoi(text)
		if err != nil {
			errs = append(errs, e.Errorf("%s=%q is not a whole number", name, text))
		}
		return value
	}
	flag := func(name string, absent bool) bool {
		value, err := e.Bool(name, absent)
		errs = append(errs, err)
		return value
	}

	job := Job{Tiled: e.Name == "simpletiled", Name: e.Attrs["name"], Heuristic: "entropy", Subset: e.Attrs["subset"]}
	if job.Name == "" {
		return job, e.Errorf("<%s> has no name", e.Name)
	}
	size := 48
	if job.Tiled {
		size = 24
	}
	size = number("size", size)
	job.Width, job.Height, job.Seed = number("width", size), number("height", size), number("seed", -1)
	job.N, job.Symmetry = number("N", 3), number("symmetry", 8)
	job.Periodic, job.PeriodicInput = flag("periodic", false), flag("periodicInput", true)
	if heuristic := strings.ToLower(e.Attrs["heuristic"]); heuristic == "mrv" || heuristic == "scanline" {
		job.Heuristic = heuristic
	}
	// Older lists give the ground as a pattern's number, with 0 for none.
	if pattern, err := strconv.Atoi(e.Attrs["ground"]); err == nil {
		job.Ground = pattern != 0
	} else {
		job.Ground = flag("ground", false)
	}
	return job, errors.Join(errs...)
}
