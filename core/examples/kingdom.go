package examples

import (
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/model/hierarchy"
)

// Kingdom returns the built-in hierarchy over the tileset "kingdom".
func Kingdom() hierarchy.Hierarchy {
	return hierarchy.Hierarchy{
		{Name: "world", Color: "#8c92a2", Patch: 11, Children: children("sea 1 land 2")},
		{Name: "sea", Color: "#2a70b6", Children: children("water 10 waves 2 boat 0.06 rocks 0.06")},
		{Name: "land", Color: "#82c45e", Patch: 7, Children: children("coast 0 meadow 3 forest 4 highland 1 town 3.2")},
		{Name: "coast", Color: "#f2dfa4", Children: children("beach 1 cape 1 bay 1 strait 0.01")},
		{Name: "meadow", Color: "#b3dc78", Children: children("grass 8 flowers 1.2 sheep 0.4 tree 0.4")},
		{Name: "forest", Color: "#256b45", Children: children("oaks 4 pines 2 lodge 0.04 treeline 0.002 grove 0.002 glade 0.002 thicket 0.0001")},
		{Name: "highland", Color: "#9aa3b8", Children: children("peak 4 boulders 1 firs 1.5 grass 0.4")},
		{Name: "town", Color: "#e08a4a", Patch: 7, Children: children("farm 1 village 1.4 castle 1.2")},
		{Name: "farm", Color: "#e8c35a", Children: children("wheat 6 cabbages 2 haystacks 0.6 mill 0.4 hut 0.3")},
		{Name: "village", Color: "#d9553f", Children: children("house 0.5 road 1 bend 0.1 fork 1.2 well 0.5 hut 1.2 tree 0.4 grass 0.1")},
		{Name: "castle", Color: "#7d6ba8", Inland: true, Children: children("walls 0.01 court 1")},
		{Name: "walls", Color: "#4d4670", Children: children("gate 1 north-wall 1 west-wall 1 east-wall 1 south-west-wall 1 south-east-wall 1 " +
			"north-west-tower 0.1 north-east-tower 0.1 south-west-tower 0.1 south-east-tower 0.1")},
		{Name: "court", Color: "#cdc2e6", Children: children("paving 3 lawn 1.5 keep 1 stall 0.5 fountain 0.4")},
	}
}

// children reads pairs of name and weight.
func children(pairs string) (list []hierarchy.Child) {
	for fields := strings.Fields(pairs); len(fields) > 0; fields = fields[2:] {
		weight, _ := strconv.ParseFloat(fields[1], 64)
		list = append(list, hierarchy.Child{Name: fields[0], Weight: weight})
	}
	return list
}
