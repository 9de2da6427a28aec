const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @param {vscode.OutputChannel} outputChannel */
async function restart(outputChannel) {
  await deactivate();
  const configuration = vscode.workspace.getConfiguration("goslice");
  const [command, ...args] = configuration.get("command", ["goslice", "lsp"]);
  client = new LanguageClient(
    "goslice",
    { command, args },
    {
      documentSelector: [{ scheme: "file", language: "java" }],
      initializationOptions: () => vscode.workspace.getConfiguration("goslice"),
      synchronize: { configurationSection: "goslice" },
      outputChannel,
    },
  );
  try {
    await client.start();
  } catch (error) {
    vscode.window.showErrorMessage(
      `goslice could not start "${command}" (${error}). Put it on PATH, or set goslice.command.`,
    );
  }
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const output = vscode.window.createOutputChannel("goslice");
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("goslice.restart", () => restart(output)),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("goslice.command")) {
        await restart(output);
      }
    }),
  );
  await restart(output);
}

async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

module.exports = { activate, deactivate };
