package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.Site;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The lowering of one body: its variables, and the parts that lower each kind of tree. */
final class Scope {
    /** The field through which an inner class's object reaches its outer one. */
    static final String OUTER = "#this";

    final Unit unit;
    final Symbols symbols;
    final TypeElement owner;
    final Emitter out;
    final Statements statements = new Statements(this);
    final Loops loops = new Loops(this);
    final Switches switches = new Switches(this);
    final Jumps jumps = new Jumps(this);
    final Expressions expressions = new Expressions(this);
    final Pairs pairs = new Pairs(this);
    final Copies copies = new Copies(this);
    final Assignments assignments = new Assignments(this);
    final Conditions conditions = new Conditions(this);
    final Calls calls = new Calls(this);
    final RuntimeCalls runtime = new RuntimeCalls(this);
    final JdkCalls jdk = new JdkCalls(this);
    final Closures closures = new Closures(this);
    final EntryKeys entryKeys = new EntryKeys(this);
    final Remarks remarks = new Remarks(this);

    /** For a lambda: the variables it captures, with the owner class standing for {@code this}. */
    final Map<Element, String> captures = new LinkedHashMap<>();

    Set<String> suppressed;
    int loopDepth;

    private final Map<Element, Variable> variables = new IdentityHashMap<>();

    /** A local variable, and how many loops were open where it was declared. */
    record Variable(int register, int loopDepth) {}

    Scope(Unit unit, TypeElement owner, Body body, Set<String> suppressed) {
        this.unit = unit;
        this.symbols = unit.symbols;
        this.owner = owner;
        this.out = new Emitter(body);
        this.suppressed = suppressed;
    }

    int parameter(@Nullable Element element) {
        out.body.flatParameters.set(out.body.parameterCount++, element != null && symbols.isFlat(element.asType()));
        return declare(element);
    }

    int declare(@Nullable Element element) {
        int register = out.variable();
        if (element != null) {
            alias(element, register);
        }
        return register;
    }

    void alias(Element element, int register) {
        entryKeys.assigned(element.getSimpleName());
        variables.put(element, new Variable(register, loopDepth));
    }

    @Nullable
    Variable local(@Nullable Element element) {
        return variables.get(element);
    }

    /** Reads a local variable, wherever it was declared. */
    int read(Element element) {
        Variable variable = variables.get(element);
        if (variable != null) {
            pairs.read(element);
            return variable.register();
        }
        if (out.body.lambda) {
            String field = Keys.ofMember(out.body.key, element == owner ? "this" : element.getSimpleName());
            captures.put(element, field);
            unit.file.closedFields.add(field);
            return out.named(Op.LOAD, field, 0);
        }
        for (Element outer = owner; outer != null && element != owner; outer = outer.getEnclosingElement()) {
            Set<Element> captured = outer instanceof TypeElement type ? unit.classCaptures.get(type) : null;
            if (captured != null) {
                captured.add(element);
                return out.named(Op.LOAD, classCapture((TypeElement) outer, element), globals());
            }
        }
        return NONE;
    }

    /** A variable that a local class captures is modelled as a static field of that class. */
    String classCapture(TypeElement type, Element variable) {
        String field = Keys.ofMember(symbols.of(type).key(), variable.getSimpleName());
        unit.file.closedFields.add(field);
        return field;
    }

    int globals() {
        return out.value(Op.GLOBALS).target;
    }

    /** The innermost {@code this} that is an instance of the class. */
    int self(Element type) {
        int self = read(owner);
        for (Element outer = owner; outer != null && self != NONE; outer = outer.getEnclosingElement()) {
            if (outer instanceof TypeElement enclosing) {
                if (symbols.inherits(enclosing, type)) {
                    return self;
                }
                self = out.named(Op.LOAD, OUTER, self);
            }
        }
        return NONE;
    }

    Expr expr(Tree tree) {
        Tree bare = Syntax.bare(tree);
        boolean assignable = Unit.isName(bare)
                && unit.element(bare) instanceof VariableElement variable
                && !variable.getModifiers().contains(Modifier.FINAL)
                && (variable.getKind().isField() || variables.containsKey(variable));
        return unit.expr(tree, Syntax.quote(tree), assignable);
    }

    Site site(Tree tree, @Nullable Expr... operands) {
        return new Site(tree, unit.expr(tree, "", false), operands, suppressed).in(out.body);
    }

    /** Notes that code we cannot follow sees these values. */
    int opaque(Tree tree, int... operands) {
        Instruction instruction = out.value(Op.OPAQUE, operands);
        instruction.site = site(tree);
        return instruction.target;
    }
}
