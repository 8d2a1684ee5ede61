-- Runs `session.lua` as a coroutine, so that Neovim takes its keys in the main loop, as it takes those of a user.

local session = coroutine.create(function()
  assert(loadfile(vim.env.TESTS .. "/session.lua"))()
end)

local function resume()
  local is_well, fault = coroutine.resume(session)
  if not is_well then
    io.stderr:write(debug.traceback(session, fault))
    vim.cmd("cquit")
  end
  vim.defer_fn(resume, 20)
end

resume()
