package hierarchy_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/model/learned"
)

// Sand has two parents, so it becomes two options.
func Example() {
	example, _ := textmap.Read([]byte("water,sand,grass\nwater,sand,grass\n"))
	h := hierarchy.Hierarchy{
		{Name: "world", Color: "#808080", Children: []hierarchy.Child{{Name: "sea", Weight: 1}, {Name: "land", Weight: 1}}},
		{Name: "sea", Color: "#2f6fb7", Children: []hierarchy.Child{{Name: "water", Weight: 9}, {Name: "sand", Weight: 1}}},
		{Name: "land", Color: "#6fbb63", Children: []hierarchy.Child{{Name: "sand", Weight: 1}, {Name: "grass", Weight: 4}}},
	}
	m, _ := h.Model(learned.Learn(example))
	for _, option := range m.Options {
		fmt.Println(option.Name)
	}
	// Output:
	// world/sea/water 0
	// world/sea/sand 0
	// world/land/sand 0
	// world/land/grass 0
}
