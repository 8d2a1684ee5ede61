-- Edits rule files in Neovim with the keys that the manual gives. `drive.lua` runs it.

local function await(what, condition)
  for _ = 1, 3000 do
    coroutine.yield()
    if condition() then
      return
    end
  end
  error("gave up waiting for " .. what)
end

local function press(keys)
  vim.g.pressed = false
  vim.api.nvim_input(keys .. "<Cmd>let g:pressed = v:true<CR>")
  await(keys, function()
    return vim.g.pressed
  end)
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), "\n")
end

local function find(word)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\V" .. word, "c") > 0, word)
end

local function hover(word, expected)
  local popup
  find(word)
  press("K")
  await("a hover on " .. word, function()
    popup = vim.tbl_filter(function(window)
      return vim.api.nvim_win_get_config(window).relative ~= ""
    end, vim.api.nvim_list_wins())[1]
    return popup ~= nil
  end)
  local shown = text(vim.api.nvim_win_get_buf(popup))
  assert(shown:find(expected, 1, true), shown)
  vim.api.nvim_win_close(popup, true)
end

local function go_to(word, file, declaration)
  find(word)
  press("gd")
  await("the definition of " .. word, function()
    return vim.fn.expand("%:t") == file
  end)
  local rest = vim.fn.getline("."):sub(vim.fn.col("."))
  assert(vim.startswith(rest, declaration), rest)
end

local function complete(line, expected)
  vim.fn.append("$", line)
  press("GA<C-X><C-O>")
  await("the completion of " .. line, function()
    return vim.fn.getline("$") == expected
  end)
  press("<Esc>dd")
end

vim.fn.writefile({ "/// Whether it is small.", "/* é😀 */ fn small($c: const) -> bool = $c < 4;" }, "a library.pdl")
-- With a byte-order mark, and CRLF.
local lines = {
  '\239\187\191import "a library.pdl";\r',
  "\r",
  "/// Adding little changes nothing.\r",
  "def Little : Pat<(arith.addi $x,    (arith.constant $c)), /* é😀 */ $y, [small($c)]>;\r",
}
vim.fn.writefile(lines, "my rules.pdl")
vim.cmd("edit my\\ rules.pdl")
local main = vim.api.nvim_get_current_buf()

local function diagnostics(code)
  local function errors()
    return vim.diagnostic.get(main, { severity = vim.diagnostic.severity.ERROR })
  end
  await(code or "no errors", function()
    return (errors()[1] or {}).code == code
  end)
  return errors()[1]
end

local unbound = diagnostics("unbound")
assert(vim.fn.getline(unbound.lnum + 1):sub(unbound.col + 1, unbound.end_col) == "$y", vim.inspect(unbound))
find("$y")
press("lrx")
diagnostics(nil)

hover("addi", "(arith.addi $lhs, $rhs {overflowFlags})")
hover("Little", "Adding little changes nothing.")
hover("small", "Whether it is small.")

complete("/* é😀 */ Pat<(arith.xo", "/* é😀 */ Pat<(arith.xori")
complete("Pat<(arith.cmpi $a, $b {predi", "Pat<(arith.cmpi $a, $b {predicate")
complete("Pat<(arith.cmpi $left, $b), $lef", "Pat<(arith.cmpi $left, $b), $left")

go_to("small", "a library.pdl", "small(")
press("cwtiny<Esc>")
diagnostics("unknown")
press("u")
diagnostics(nil)
vim.api.nvim_set_current_buf(main)
go_to("addi", "arith.pdl", "addi")
vim.api.nvim_set_current_buf(main)

press("gQ")
await("formatting", function()
  return text(main):find("$x, (arith.constant $c)", 1, true) ~= nil
end)
vim.cmd("write")
lines[4] = "def Little : Pat<(arith.addi $x, (arith.constant $c)), /* é😀 */ $x, [small($c)]>;\r"
assert(io.open("my rules.pdl", "rb"):read("*a") == table.concat(lines, "\n") .. "\n", text(main))
vim.cmd("quitall!")
