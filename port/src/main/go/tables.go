package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strconv"
)

// tables number the types and symbols that answers mention, and describe each once.
type tables struct {
	program    *program
	typeIDs    map[types.Type]int
	symbolIDs  map[types.Object]int
	newTypes   []object
	newSymbols []object
}

func newTables(loaded *program) *tables {
	return &tables{program: loaded, typeIDs: map[types.Type]int{}, symbolIDs: map[types.Object]int{}}
}

// takeNews gives the descriptions made since the last call, in the order of their numbers.
func (t *tables) takeNews() (newTypes, newSymbols []object) {
	newTypes, newSymbols = t.newTypes, t.newSymbols
	t.newTypes, t.newSymbols = nil, nil
	return
}

func (t *tables) typeID(described types.Type) int {
	described = types.Unalias(described)
	if id, known := t.typeIDs[described]; known {
		return id
	}
	id, entry := len(t.typeIDs), object{}
	t.typeIDs[described] = id
	t.newTypes = append(t.newTypes, entry)
	switch it := described.(type) {
	case *types.Basic:
		entry["kind"] = "basic"
		entry["name"] = types.Typ[types.Default(it).(*types.Basic).Kind()].Name()
	case *types.Pointer:
		entry["kind"], entry["element"] = "pointer", t.typeID(it.Elem())
	case *types.Slice:
		entry["kind"], entry["element"] = "slice", t.typeID(it.Elem())
	case *types.Array:
		entry["kind"], entry["element"], entry["length"] = "array", t.typeID(it.Elem()), it.Len()
	case *types.Map:
		entry["kind"], entry["element"], entry["key"] = "map", t.typeID(it.Elem()), t.typeID(it.Key())
	case *types.Chan:
		entry["kind"], entry["element"] = "chan", t.typeID(it.Elem())
	case *types.Tuple:
		entry["kind"], entry["parts"] = "tuple", t.tuple(it)
	case *types.Signature:
		entry["kind"], entry["variadic"] = "signature", it.Variadic()
		entry["parameters"], entry["results"] = t.tuple(it.Params()), t.tuple(it.Results())
	case *types.Struct:
		fields := []object{}
		for i := range it.NumFields() {
			field := t.member(it.Field(i))
			field["embedded"], field["tag"] = it.Field(i).Embedded(), it.Tag(i)
			fields = append(fields, field)
		}
		entry["kind"], entry["fields"] = "struct", fields
	case *types.Interface:
		methods := []object{}
		for i := range it.NumMethods() {
			methods = append(methods, t.member(it.Method(i)))
		}
		entry["kind"], entry["methods"] = "interface", methods
	case *types.TypeParam:
		entry["kind"], entry["name"], entry["example"] = "parameter", it.Obj().Name(), t.typeID(example(it.Constraint()))
	case *types.Named:
		t.describeNamed(it, entry)
	default:
		entry["kind"], entry["name"] = "basic", "invalid type"
	}
	return id
}

// example gives the first type that a constraint lists, or else the constraint itself.
func example(constraint types.Type) types.Type {
	switch it := constraint.Underlying().(type) {
	case *types.Union:
		return example(it.Term(0).Type())
	case *types.Interface:
		for i := range it.NumEmbeddeds() {
			if found := example(it.EmbeddedType(i)); !types.IsInterface(found) {
				return found
			}
		}
		if it.NumMethods() == 0 {
			return types.NewInterfaceType(nil, nil)
		}
	}
	return constraint
}

func (t *tables) describeNamed(named *types.Named, entry object) {
	if named.Origin() != named {
		entry["kind"], entry["origin"], entry["arguments"] = "instance", t.typeID(named.Origin()), t.typeList(named.TypeArgs())
		return
	}
	entry["kind"], entry["symbol"], entry["underlying"] = "named", t.symbol(named.Obj()), t.typeID(named.Underlying())
	entry["parameters"] = t.parameters(named.TypeParams())
	methods, embeds := []int{}, []int{}
	for i := range named.NumMethods() {
		methods = append(methods, t.symbol(named.Method(i)))
	}
	if it, isInterface := named.Underlying().(*types.Interface); isInterface {
		for i := range it.NumEmbeddeds() {
			embeds = append(embeds, t.typeID(it.EmbeddedType(i)))
		}
	}
	entry["methods"], entry["embeds"] = methods, embeds
	if named.Obj().Pkg() != nil {
		t.addDeclaration(named.Obj(), entry)
	}
}

// addDeclaration adds the type that a declaration names on its right, and the type parameters of the function around it.
func (t *tables) addDeclaration(name *types.TypeName, entry object) {
	u := t.program.packages[name.Pkg().Path()]
	file, _ := t.program.locate(u, name.Pos())
	if file < 0 {
		return
	}
	ast.Inspect(u.files[file], func(n ast.Node) bool {
		if n == nil || name.Pos() < n.Pos() || name.Pos() >= n.End() {
			return false
		}
		switch it := n.(type) {
		case *ast.FuncDecl:
			if function := u.info.Defs[it.Name]; function != nil {
				entry["outer"] = t.functionParameters(function)
			}
		case *ast.TypeSpec:
			if written := u.info.TypeOf(it.Type); written != nil && it.Name.Pos() == name.Pos() {
				entry["written"] = t.typeID(written)
			}
		}
		return true
	})
}

func (t *tables) functionParameters(function types.Object) []int {
	signature := function.Type().(*types.Signature)
	return append(t.parameters(signature.RecvTypeParams()), t.parameters(signature.TypeParams())...)
}

func (t *tables) member(member types.Object) object {
	described := object{"name": member.Name(), "type": t.typeID(member.Type())}
	if member.Pkg() != nil {
		described["package"] = member.Pkg().Path()
	}
	return described
}

func (t *tables) tuple(tuple *types.Tuple) []int {
	ids := []int{}
	for i := range tuple.Len() {
		ids = append(ids, t.typeID(tuple.At(i).Type()))
	}
	return ids
}

func (t *tables) typeList(list *types.TypeList) []int {
	ids := []int{}
	for i := range list.Len() {
		ids = append(ids, t.typeID(list.At(i)))
	}
	return ids
}

func (t *tables) parameters(list *types.TypeParamList) []int {
	ids := []int{}
	for i := range list.Len() {
		ids = append(ids, t.typeID(list.At(i)))
	}
	return ids
}

func (t *tables) symbol(symbol types.Object) int {
	if id, known := t.symbolIDs[symbol]; known {
		return id
	}
	id, entry := len(t.symbolIDs), object{"name": symbol.Name()}
	t.symbolIDs[symbol] = id
	t.newSymbols = append(t.newSymbols, entry)
	entry["type"] = t.typeID(symbol.Type())
	if owner := symbol.Pkg(); owner != nil {
		entry["package"], entry["global"] = owner.Path(), symbol.Parent() == owner.Scope()
		entry["file"], entry["offset"] = t.program.locate(t.program.packages[owner.Path()], symbol.Pos())
	}
	entry["kind"] = kindOf(symbol)
	switch it := symbol.(type) {
	case *types.Const:
		entry["constant"] = describeConstant(it.Val())
	case *types.Func:
		entry["parameters"] = t.functionParameters(it)
		if receiver := it.Type().(*types.Signature).Recv(); receiver != nil {
			_, entry["pointerReceiver"] = types.Unalias(receiver.Type()).(*types.Pointer)
		}
	}
	return id
}

func kindOf(symbol types.Object) string {
	switch it := symbol.(type) {
	case *types.Var:
		if it.IsField() {
			return "FIELD"
		}
		return "VARIABLE"
	case *types.Const:
		return "CONSTANT"
	case *types.Func:
		if it.Type().(*types.Signature).Recv() != nil {
			return "METHOD"
		}
		return "FUNCTION"
	case *types.TypeName:
		return "TYPE"
	case *types.PkgName:
		return "PACKAGE"
	case *types.Builtin:
		return "BUILTIN"
	case *types.Nil:
		return "NIL"
	}
	return "LABEL"
}

// describeConstant gives a string as one character for each byte, and a fraction as both a float64 and a float32.
func describeConstant(value constant.Value) object {
	switch value.Kind() {
	case constant.Bool:
		return object{"bool": constant.BoolVal(value)}
	case constant.String:
		var characters []rune
		for _, b := range []byte(constant.StringVal(value)) {
			characters = append(characters, rune(b))
		}
		return object{"bytes": string(characters)}
	case constant.Int:
		return object{"integer": value.ExactString()}
	case constant.Complex:
		if constant.Compare(constant.Imag(value), token.EQL, constant.MakeInt64(0)) {
			return describeConstant(constant.Real(value))
		}
	case constant.Float:
		if whole := constant.ToInt(value); whole.Kind() == constant.Int {
			return describeConstant(whole)
		}
		wide, _ := constant.Float64Val(value)
		narrow, _ := constant.Float32Val(value)
		return object{"wide": exactly(wide), "narrow": exactly(float64(narrow))}
	}
	return object{}
}

func exactly(number float64) string {
	return strconv.FormatUint(math.Float64bits(number), 10)
}
