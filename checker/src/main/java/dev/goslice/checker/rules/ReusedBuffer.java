package dev.goslice.checker.rules;

import com.google.auto.service.AutoService;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.sharing.Hazard.Kind;
import java.util.List;

@AutoService(Rule.class)
public final class ReusedBuffer implements Rule {
    private static final List<Kind> KINDS = List.of(
            Kind.OUTLIVES_RELEASE,
            Kind.KEPT_BY_WRITER,
            Kind.KEPT_BY_DECODER,
            Kind.KEPT_AND_REFILLED,
            Kind.LENT_TO_KEEPER,
            Kind.USED_AFTER_REFILL,
            Kind.RETURNED_AND_REFILLED);

    @Override
    public String summary() {
        return "A slice is kept, queued or returned while the buffer behind it is used again.";
    }

    @Override
    public void check(FileFacts file, Reports reports) {
        for (Kind kind : KINDS) {
            for (Hazard hazard : file.hazardsOnNoPath(kind)) {
                Expr slice = hazard.place().subject();
                String advice = Phrases.use("clone", slice, hazard.site().line());
                String cause = switch (kind) {
                    case OUTLIVES_RELEASE -> "given back here";
                    case LENT_TO_KEEPER -> "kept here";
                    default -> "filled again here";
                };
                Phrases.offer(Phrases.report(reports, hazard, harm(hazard) + "; " + advice, cause), "clone", slice);
            }
        }
    }

    private static String harm(Hazard hazard) {
        Expr subject = hazard.place().subject();
        String slice = subject == null ? "a slice" : subject.quoted();
        String buffer = Phrases.field(hazard, "").equals(slice) ? "its array" : "the buffer behind it";
        String cause = Phrases.cause(hazard);
        return switch (hazard.kind()) {
            case OUTLIVES_RELEASE ->
                "this gives out " + slice + " whose array " + cause
                        + " returns to a pool, for the next taker to overwrite";
            case KEPT_BY_WRITER ->
                "this keeps " + slice + ", which the caller of a write may reuse as soon as it returns";
            case KEPT_BY_DECODER ->
                "this keeps " + slice + ", which the decoder or database driver that calls it may reuse afterwards";
            case LENT_TO_KEEPER -> "this passes " + slice + ", which is filled again later, and " + cause + " keeps it";
            case USED_AFTER_REFILL ->
                "this takes " + slice + " that is still used after " + cause + " has overwritten it";
            case RETURNED_AND_REFILLED -> "this returns " + slice + " that the next call overwrites on " + cause;
            default ->
                (hazard.place().isCall() ? "this call keeps " : "this keeps ") + slice + ", and " + cause
                        + " overwrites " + buffer + " afterwards";
        };
    }
}
