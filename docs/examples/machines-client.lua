-- Sums the fewest presses for a file of machines by asking Lights On over its socket. Needs LuaSocket.
--
--   lights-on serve
--   lua5.4 machines-client.lua FILE [PORT] [PART]
local socket = require("socket")

local path, port, part = arg[1], tonumber(arg[2] or 2510), arg[3] or "2"

local function stop(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

if not path or not port or (part ~= "1" and part ~= "2") then
  stop("usage: lua5.4 machines-client.lua FILE [PORT] [1|2]")
end

local file, unreadable = io.open(path)
if not file then stop(unreadable) end

local server, refused = socket.connect("127.0.0.1", port)
if not server then stop(("Nothing answers on port %d (%s). Is lights-on serve running?"):format(port, refused)) end

local prefix = part == "1" and "lights " or ""
local total, number = 0, 0
for line in file:lines() do
  number = number + 1
  if line:find("%S") then
    server:send(prefix .. line .. "\n")
    -- The reply is one line: a count, "none", or "error: reason".
    local reply, lost = server:receive("*l")
    local count = reply and tonumber(reply)
    if not count then stop(("line %d: %s"):format(number, reply or lost)) end
    total = total + count
  end
end

server:close()
print(total)
