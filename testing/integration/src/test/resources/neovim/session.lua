-- Edits Trap.java as a user would, and prints what the editor shows after each step.
vim.opt.runtimepath:append(arg[1])
vim.cmd("filetype on")
vim.lsp.enable("goslice")
vim.cmd.edit("Trap.java")

local function await(step, count)
  local arrived = vim.wait(120000, function()
    return #vim.diagnostic.get(0) == count
  end, 20)
  assert(arrived, step .. ": " .. vim.inspect(vim.diagnostic.get(0)))
  local shown = vim.tbl_map(function(d)
    local text = vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
    return d.code .. " " .. text
  end, vim.diagnostic.get(0))
  io.stdout:write(step, ": ", table.concat(shown, "; "), "\n")
end

await("opened", 2)

vim.api.nvim_buf_set_lines(0, 10, 11, true, {})
await("deleted", 1)

vim.api.nvim_win_set_cursor(0, { 10, 8 })
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.isPreferred
  end,
})
await("fixed", 0)
vim.cmd.write()
