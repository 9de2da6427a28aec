const { spawn } = require("node:child_process");
const { once } = require("node:events");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

async function startServer() {
  const configuration = vscode.workspace.getConfiguration("goslice");
  const [command, ...args] = configuration.get("command", ["goslice", "lsp"]);
  const cwd = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const server = spawn(command, args, { cwd });
  try {
    await once(server, "spawn");
    return server;
  } catch (error) {
    vscode.window.showErrorMessage(
      `Cannot start "${command}". Put goslice on PATH, or set goslice.command.`,
    );
    throw error;
  }
}

/** @param {vscode.OutputChannel} outputChannel */
async function restart(outputChannel) {
  await deactivate();
  client = new LanguageClient("goslice", startServer, {
    documentSelector: [{ scheme: "file", language: "java" }],
    initializationOptions: () => vscode.workspace.getConfiguration("goslice"),
    synchronize: { configurationSection: "goslice" },
    outputChannel,
  });
  await client.start();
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
