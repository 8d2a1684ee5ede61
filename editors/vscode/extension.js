// Starts `mg-rules lsp` for rule files.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = (context) => {
  const command = vscode.workspace.getConfiguration("mg").get("rulesProgram");
  const fileEvents = vscode.workspace.createFileSystemWatcher("**/*.pdl");
  context.subscriptions.push(fileEvents);
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "pdl" }));
  client = new LanguageClient("mg", "mg rules", { command, args: ["lsp"] }, { documentSelector, synchronize: { fileEvents } });
  return client.start();
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
