package sim

import (
	"bytes"
	"io"
	"math"
	"os"
	"reflect"
	"regexp"
	"testing"

	"tickmarch/sim/clock"
)

// oddValues returns awkward values of a type, each made afresh.
func oddValues(t *testing.T, of reflect.Type) []reflect.Value {
	values := []reflect.Value{reflect.Zero(of)}
	switch of {
	case reflect.TypeFor[*World]():
		return append(values, reflect.ValueOf(new(World)), reflect.ValueOf(newWorld(sharedMap(), 40)), reflect.ValueOf(windingUp(t, Wolf)),
			reflect.ValueOf(newCampaign(sharedMap(), 40)))
	case reflect.TypeFor[*Map]():
		return append(values, reflect.ValueOf(new(Map)), reflect.ValueOf(sharedMap()))
	case reflect.TypeFor[*Snapshot]():
		full := new(Snapshot)
		newWorld(sharedMap(), 40).CopyTo(full)
		return append(values, reflect.ValueOf(new(Snapshot)), reflect.ValueOf(full))
	case reflect.TypeFor[io.Writer]():
		return append(values, reflect.ValueOf(io.Discard))
	case reflect.TypeFor[Config]():
		return []reflect.Value{reflect.ValueOf(Config{Parties: -1}), reflect.ValueOf(Config{Parties: math.MaxInt}), reflect.ValueOf(Config{Seed: math.MaxUint64}),
			reflect.ValueOf(Config{Mode: 2}), reflect.ValueOf(Config{Mode: Campaign, Map: sharedMap()})}
	}
	switch of.Kind() {
	case reflect.Pointer:
		for _, v := range oddValues(t, of.Elem()) {
			pointer := reflect.New(of.Elem())
			pointer.Elem().Set(v)
			values = append(values, pointer)
		}
	case reflect.Slice:
		values = append(values, reflect.MakeSlice(of, 3, 64))
	case reflect.Struct:
		for _, n := range oddNumbers {
			v := reflect.New(of).Elem()
			for i := range v.NumField() {
				if field := v.Field(i); field.CanInt() || field.CanUint() {
					field.Set(reflect.ValueOf(n).Convert(field.Type()))
				}
			}
			values = append(values, v)
		}
	default:
		for _, n := range oddNumbers {
			values = append(values, reflect.ValueOf(n).Convert(of))
		}
	}
	return values
}

var oddNumbers = []int64{-1, 4, 11, 1 << 20, math.MinInt32, math.MaxInt32, math.MinInt64, math.MaxInt64}

// callWithAll calls f with every combination of odd values for the arguments still lacking.
func callWithAll(t *testing.T, f reflect.Value, args []reflect.Value) {
	if len(args) == f.Type().NumIn() {
		f.Call(args)
		return
	}
	for _, v := range oddValues(t, f.Type().In(len(args))) {
		callWithAll(t, f, append(args, v))
	}
}

func TestEveryExportSurvivesOddArguments(t *testing.T) {
	exports := map[string]reflect.Value{
		"CellAt": reflect.ValueOf(CellAt), "Neighbour": reflect.ValueOf(Neighbour), "New": reflect.ValueOf(New),
		"Decode": reflect.ValueOf(Decode), "DecodeMap": reflect.ValueOf(DecodeMap), "Between": reflect.ValueOf(clock.Between),
	}
	for name, receiver := range map[string]reflect.Type{
		"World": reflect.TypeFor[*World](), "Map": reflect.TypeFor[*Map](), "Snapshot": reflect.TypeFor[*Snapshot](),
		"Action": reflect.TypeFor[Action](), "Cell": reflect.TypeFor[Cell](), "EventKind": reflect.TypeFor[EventKind](),
		"PartyInfo": reflect.TypeFor[PartyInfo](), "Pos": reflect.TypeFor[Pos](), "Terrain": reflect.TypeFor[Terrain](), "Vec": reflect.TypeFor[Vec](),
		"Fixture":  reflect.TypeFor[Fixture](),
		"Calendar": reflect.TypeFor[*clock.Calendar](), "Divisor": reflect.TypeFor[*clock.Divisor](),
		"Season": reflect.TypeFor[clock.Season](), "Tick": reflect.TypeFor[clock.Tick](),
		"Coin": reflect.TypeFor[Coin](), "Mode": reflect.TypeFor[Mode](), "Gear": reflect.TypeFor[Gear](), "Outcome": reflect.TypeFor[Outcome](), "Score": reflect.TypeFor[Score](),
	} {
		for i := range receiver.NumMethod() {
			exports[name+"."+receiver.Method(i).Name] = receiver.Method(i).Func
		}
	}
	api, err := os.ReadFile("../api.txt")
	listed := regexp.MustCompile(`(?m)^sim(?:/clock)?\.(\S+) func`).FindAllStringSubmatch(string(api), -1)
	if err != nil || len(listed) < len(exports) {
		t.Fatalf("api.txt lists %d of %d functions: %v", len(listed), len(exports), err)
	}
	for _, line := range listed {
		name := line[1]
		if f, ok := exports[name]; ok {
			t.Run(name, func(t *testing.T) { callWithAll(t, f, nil) })
		} else if name != "Config.Progress" { // a field
			t.Errorf("add %s to this test", name)
		}
	}
}

func TestOddCommandsLeaveAWorldThatRunsAndLoads(t *testing.T) {
	for _, w := range []*World{plain(Open, true), onTheRoad(t), newCampaign(sharedMap(), 40)} {
		for _, op := range []Op{0, March, Walk, Face, Use, SetMana, SetStamina, Buy, Sell, Give, Provision, Acquire, Accept, Abandon, Camp, 255} {
			for _, n := range []int32{math.MinInt32, -1, 1, 256, math.MaxInt32} {
				_ = w.Apply(Command{Op: op, X: n, Y: n, Z: n, Route: []Cell{Cell(n)}})
				run(w, 2)
			}
		}
		reload(t, w)
	}
}

func TestWhatIsOutOfRangeIsNothing(t *testing.T) {
	w := windingUp(t, Wolf)
	m := w.Map()
	name, _ := m.Settlement(2)
	for what, ok := range map[string]bool{
		"At":           m.At(1<<20) == CellInfo{},
		"Connected":    !m.Connected(0, 1<<20) && !m.Connected(1<<20, 0),
		"Route":        m.Route(0, 1<<20) == nil,
		"Settlement":   name == "",
		"Town":         w.Town(2) == TownInfo{},
		"Party":        w.Party(0).ID == -1,
		"AppendBodies": len(w.AppendBodies(nil, -CellUnits)) == 0,
		"Settled":      !Terrain(11).Settled(),
		"Neighbour":    Neighbour(0, -1) == CellAt(1, -1),
		"String":       ActionCount.String() == "unknown" && EventKind(0).String() == "unknown",
		"Encode":       m.Encode(nil) != nil && new(Snapshot).Encode(new(bytes.Buffer)) != nil,
	} {
		if !ok {
			t.Errorf("%s gave something", what)
		}
	}
}

func TestAnAreaOfAnySizeHoldsEachPartyOnceAtMost(t *testing.T) {
	w := newWorld(sharedMap(), 850)
	for area, want := range map[Area]int{
		{X: 3, Y: 3, W: math.MaxInt, H: math.MaxInt}: 850, {X: math.MaxInt, Y: math.MinInt, W: 2048, H: 1024}: 850,
		{W: -1, H: 1024}: 0, {X: 1, W: 0, H: 1024}: 0, {W: 1024, H: math.MinInt}: 0,
	} {
		if got, fit := w.AppendParties(make([]PartyInfo, 0, 850), area); !fit || len(got) != want {
			t.Errorf("%+v holds %d; fit: %v", area, len(got), fit)
		}
	}
}
