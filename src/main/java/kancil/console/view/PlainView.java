package kancil.console.view;

import java.util.List;
import kancil.io.LineWriter;

/** Lines of text, without escape codes. Only a person is prompted, so that a pipe gets whole lines. */
public final class PlainView implements View {
    private final LineWriter out;
    private final boolean prompts;
    private boolean atPrompt;
    private int quartersDone;

    public PlainView(LineWriter out, boolean prompts) {
        this.out = out;
        this.prompts = prompts;
    }

    @Override
    public void onLineEntered(String line) {
        atPrompt = false;
    }

    @Override
    public void print(List<String> lines) {
        leavePrompt();
        lines.forEach(out::line);
    }

    @Override
    public void show(Scene scene) {}

    @Override
    public void progress(double share) {
        int quarters = (int) (4 * share);
        if (prompts && quarters > quartersDone && share < 1) {
            print(List.of(25 * quarters + "%"));
        }
        quartersDone = share < 1 ? quarters : 0;
    }

    @Override
    public void invite(String prompt) {
        if (prompts) {
            out.prompt(prompt);
            atPrompt = true;
        }
    }

    @Override
    public boolean isGraphic() {
        return false;
    }

    @Override
    public void close() {
        leavePrompt();
    }

    private void leavePrompt() {
        if (atPrompt) {
            out.line("");
            atPrompt = false;
        }
    }
}
