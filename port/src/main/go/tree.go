package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"reflect"
)

func describeFile(known *tables, u *unit, index int) object {
	file := u.files[index]
	writer := treeWriter{known, u.info, known.program.positions.File(file.Pos()), u.bodiless}
	declarations := []object{}
	for _, declaration := range file.Decls {
		declarations = append(declarations, writer.node(declaration))
	}
	comments := []object{}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			comments = append(comments, object{"span": writer.span(comment), "text": comment.Text})
		}
	}
	language := u.info.FileVersions[file]
	return object{
		"declarations":        declarations,
		"comments":            comments,
		"clause":              writer.span(file.Name),
		"sharedLoopVariables": language != "" && version.Compare(language, "go1.22") < 0,
	}
}

type treeWriter struct {
	known *tables
	info  *types.Info
	file  *token.File
	// Bodies that were not checked are left out.
	bodiless bool
}

// span gives the offsets and lines at which a node starts and ends, whatever a //line comment says.
func (w treeWriter) span(n ast.Node) [4]int {
	start, end := w.file.PositionFor(n.Pos(), false), w.file.PositionFor(n.End(), false)
	return [4]int{start.Offset, end.Offset, start.Line, end.Line}
}

// node describes a node by the names that go/ast gives its fields, and adds what the type checker knows of it.
func (w treeWriter) node(n ast.Node) object {
	fields := reflect.ValueOf(n).Elem()
	described := object{"kind": fields.Type().Name(), "span": w.span(n)}
	for i := range fields.NumField() {
		name, field := fields.Type().Field(i).Name, fields.Field(i)
		if field.IsZero() || w.bodiless && name == "Body" {
			continue
		}
		switch value := field.Interface().(type) {
		case *ast.CommentGroup:
		case ast.Node:
			described[name] = w.node(value)
		case token.Token:
			described["token"] = value.String()
		case string:
			described["token"] = value
		case token.Pos:
			if _, isCall := n.(*ast.CallExpr); isCall && name == "Ellipsis" {
				described["token"] = "..."
			}
		default:
			if field.Kind() == reflect.Slice {
				children := make([]object, field.Len())
				for j := range children {
					children[j] = w.node(field.Index(j).Interface().(ast.Node))
				}
				described[name] = children
			}
		}
	}
	w.addTypes(n, described)
	return described
}

func (w treeWriter) addTypes(n ast.Node, described object) {
	symbol := w.info.Implicits[n]
	if name, isName := n.(*ast.Ident); isName {
		if symbol = w.info.Defs[name]; symbol != nil {
			described["defines"] = true
		} else {
			symbol = w.info.Uses[name]
		}
		if instance, found := w.info.Instances[name]; found {
			described["arguments"] = w.known.typeList(instance.TypeArgs)
		}
	}
	if symbol != nil {
		described["symbol"] = w.known.symbol(symbol)
	}
	if expression, isExpression := n.(ast.Expr); isExpression {
		if typed, found := w.info.Types[expression]; found {
			described["type"] = w.known.typeID(typed.Type)
			if typed.IsType() {
				described["isType"] = true
			}
			if typed.Value != nil {
				described["constant"] = describeConstant(typed.Value)
			}
		}
	}
}
