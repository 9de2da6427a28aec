package dev.goslice.cli.lsp;

import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.jspecify.annotations.Nullable;

/** Turns away what an editor sends before {@code initialize} or after {@code shutdown}, as the protocol requires. */
final class Lifecycle {
    private enum State {
        NEW,
        SERVING,
        SHUT_DOWN
    }

    private volatile State state = State.NEW;
    private MessageConsumer editor = message -> {};

    /** LSP4J passes both directions of the connection through here. */
    MessageConsumer wrap(MessageConsumer next) {
        if (!(next instanceof RemoteEndpoint)) {
            editor = next;
            return next;
        }
        return message -> {
            if (admits(message)) {
                next.consume(message);
            }
        };
    }

    void initialized() {
        state = State.SERVING;
    }

    void shutDown() {
        state = State.SHUT_DOWN;
    }

    int exitStatus() {
        return state == State.SHUT_DOWN ? 0 : 1;
    }

    private boolean admits(Message message) {
        if (message instanceof NotificationMessage notification) {
            return state == State.SERVING || notification.getMethod().equals("exit");
        }
        if (message instanceof RequestMessage request) {
            ResponseError refusal = refusalOf(request.getMethod());
            if (refusal != null) {
                ResponseMessage response = new ResponseMessage();
                response.setRawId(request.getRawId());
                response.setError(refusal);
                editor.consume(response);
                return false;
            }
        }
        return true;
    }

    private @Nullable ResponseError refusalOf(String method) {
        boolean initializes = method.equals("initialize");
        return switch (state) {
            case NEW ->
                initializes
                        ? null
                        : new ResponseError(ResponseErrorCode.ServerNotInitialized, "send initialize first", null);
            case SERVING ->
                initializes ? new ResponseError(ResponseErrorCode.InvalidRequest, "already initialized", null) : null;
            case SHUT_DOWN -> new ResponseError(ResponseErrorCode.InvalidRequest, "the server has shut down", null);
        };
    }
}
