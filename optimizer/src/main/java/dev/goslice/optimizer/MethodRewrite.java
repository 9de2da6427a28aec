package dev.goslice.optimizer;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.emit.ClassEditor;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.MethodEditor;
import dev.goslice.optimizer.emit.Report;
import dev.goslice.optimizer.place.MethodPlacement;
import dev.goslice.optimizer.place.SiteWriter;
import dev.goslice.optimizer.reuse.FieldInLoop;
import dev.goslice.optimizer.reuse.Helpers;
import dev.goslice.optimizer.reuse.IndexedLoop;
import dev.goslice.optimizer.reuse.PrivateHeader;
import dev.goslice.optimizer.reuse.ReslicedString;
import dev.goslice.optimizer.shortcut.ClassLookups;
import dev.goslice.optimizer.shortcut.NilFields;
import dev.goslice.optimizer.shortcut.ReturnedRecords;
import dev.goslice.optimizer.shortcut.UnboxedPointers;
import dev.goslice.optimizer.shortcut.WordLoads;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The phases of rewriting one method, in order. Placement decides what the program does, and always happens. The rest
 * only saves time, and is left out if the JIT would no longer compile the method.
 */
final class MethodRewrite {
    private final ClassEditor owner;
    private final HookCalls hooks;
    private final Report report;
    private final MethodPlacement placement;
    private Body body;

    MethodRewrite(ClassEditor owner, HookCalls hooks, Report report, Body body, MethodPlacement placement) {
        this.owner = owner;
        this.hooks = hooks;
        this.report = report;
        this.body = body;
        this.placement = placement;
    }

    /** Without {@code helpers}, only slices are placed. */
    void run(@Nullable Helpers helpers) {
        MethodEditor editor = helpers == null ? null : quickest(helpers);
        if (editor == null || !fits(editor)) {
            editor = draft(List.of(), false);
        }
        if (!fits(editor)) {
            editor = draft(List.of(), true);
        }
        editor.commit();
    }

    private MethodEditor quickest(Helpers helpers) {
        if (!body.loops().isEmpty()) {
            keepFieldsInLocals(helpers);
        }
        MethodEditor editor = draft(PrivateHeader.plan(body, helpers), false);
        WordLoads.rewrite(editor);
        ReslicedString.rewrite(editor);
        ClassLookups.rewrite(editor);
        NilFields.rewrite(editor);
        UnboxedPointers.rewrite(editor);
        ReturnedRecords.rewrite(editor, helpers.classes());
        return editor;
    }

    /** A phase of its own, so that the next one finds ordinary variables. */
    private void keepFieldsInLocals(Helpers helpers) {
        List<FieldInLoop> loops = FieldInLoop.plan(body, helpers);
        if (loops.isEmpty()) {
            return;
        }
        MethodEditor editor = newEditor();
        for (FieldInLoop loop : loops) {
            loop.rewrite(editor);
        }
        int placementBytes = draft(List.of(), false).size() - newEditor().size();
        // The slots of placement come later, and a higher slot takes more bytes to name.
        if (editor.size() + 2 * placementBytes <= Code.JIT_LIMIT) {
            editor.commit();
            body = Body.of(body.owner(), body.method());
        }
    }

    private MethodEditor draft(List<PrivateHeader> headers, boolean compact) {
        MethodEditor editor = newEditor();
        SiteWriter sites = new SiteWriter(editor, placement, compact);
        for (PrivateHeader header : headers) {
            header.rewrite(editor, sites);
        }
        sites.writeRest();
        for (IndexedLoop loop : IndexedLoop.plan(body)) {
            loop.rewrite(editor);
        }
        return editor;
    }

    private MethodEditor newEditor() {
        return new MethodEditor(owner, body, hooks, report.draft());
    }

    private static boolean fits(MethodEditor editor) {
        return editor.isEmpty() || editor.size() <= Code.JIT_LIMIT;
    }
}
